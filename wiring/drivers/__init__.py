"""The driver registry, and what a driver tells the config checks and the build guide."""
