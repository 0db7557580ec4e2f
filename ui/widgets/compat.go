package widgets

// Settle is the old name of Relayout.
//
// Deprecated: use [Stage.Relayout].
func (s *Stage) Settle() { s.Relayout() }

// Settle is the old name of Relayout.
//
// Deprecated: use [Island.Relayout].
func (i *Island) Settle() { i.Relayout() }
