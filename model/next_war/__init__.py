"""What the Next War games have from their series. We lack the series rules, so each figure is the owner's to enter."""
