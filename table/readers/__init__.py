"""From the scanner's readings to cards on spots; control cards, the readers' health, the doctor."""
