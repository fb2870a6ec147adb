"""One module a scene, each with a `compose` that draws it from back to front."""
