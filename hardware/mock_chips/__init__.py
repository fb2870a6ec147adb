"""Models of the header and the I2C chips. They import no driver: `hardware.mock` wires them up."""
