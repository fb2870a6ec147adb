"""The tools with which both the big screen and the simulated cabinet are drawn."""
