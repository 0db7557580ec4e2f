package weirdwars

// QuickNumber gives the tiebreak of the turn order.
func (c *character) QuickNumber(key string) (n int, quick bool) {
	if key != "dex" || !c.dex.Known {
		return 0, false
	}
	return c.Modified(key, c.dex.N), true
}
