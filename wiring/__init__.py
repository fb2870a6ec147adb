"""The cabinet's config, its checks, and the build guide that follows from it."""
