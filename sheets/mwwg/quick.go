package mwwg

// QuickNumber gives the Dexterity that the turn order goes by.
func (w *woman) QuickNumber(key string) (n int, quick bool) {
	if key != "dex" || !w.dex.Known {
		return 0, false
	}
	return w.current(key), true
}
