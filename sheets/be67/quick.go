package be67

// QuickNumber gives the initiative, which the turn order follows at every turn.
func (c *character) QuickNumber(key string) (n int, quick bool) {
	if key != initiativeSpec.Key {
		return 0, false
	}
	initiative := c.initiative()
	return initiative.N, initiative.Known
}
