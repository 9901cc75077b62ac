"""The test bench: bots, the simulator and Gymnasium environments, all on the engines that people play."""
