from spidev import rig

GPIO = rig.gpio
