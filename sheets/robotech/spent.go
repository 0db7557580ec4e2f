package robotech

// RoundsLeft lets a fight's summary count what the weapon has fired.
func (w *weapon) RoundsLeft() int { return w.ammo.N }
