"""What a driver tells the config checks and the build guide."""
