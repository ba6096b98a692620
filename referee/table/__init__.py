"""What lies on any games table: cards, hands, tricks and counters. Knows no source."""
