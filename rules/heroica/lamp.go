// Package heroica is the rules of Caves of Caros, a fan quest for LEGO's Heroica.
package heroica

import "errors"

// What the Genie's Lamp gives.
const (
	LampWishes = 3
	WishedGold = 1
	LampPrice  = 2
)

// CanTakeLamp refuses while one is held, since its wishes never refill.
func CanTakeLamp(wishes int) error {
	if wishes > 0 {
		return errors.New("the lamp is already held, and its wishes never refill")
	}
	return nil
}

// CanWish needs the lamp, which goes with the last wish.
func CanWish(wishes int) error {
	if wishes == 0 {
		return errors.New("there is no lamp, and no wish left")
	}
	return nil
}

// CanSellLamp needs all of its wishes.
func CanSellLamp(wishes int) error {
	if wishes < LampWishes {
		return errors.New("the lamp sells only with all 3 wishes left")
	}
	return nil
}
