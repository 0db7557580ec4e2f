package sheets

import "fmt"

// Ammo is a weapon's ammunition. With no magazine and nothing loaded it is not
// counted, as for a knife.
type Ammo struct {
	Magazine, Loaded, Reserve Maybe[int]
}

// AmmoFields are the columns that a weapon's row includes.
func (a *Ammo) AmmoFields() []Field {
	return []Field{
		Whole("magazine", "Magazine").Abbreviated("Mag").AtLeast(0).At(&a.Magazine),
		Whole("loaded", "Loaded").AtLeast(0).At(&a.Loaded),
		Whole("reserve", "Reserve").AtLeast(0).At(&a.Reserve),
	}
}

// Counted reports whether the weapon uses ammunition.
func (a *Ammo) Counted() bool { return a.Magazine.N > 0 || a.Loaded.Known }

// CanSpend says why the named weapon cannot fire so many shots.
func (a *Ammo) CanSpend(weapon string, shots int) error {
	switch {
	case !a.Counted() || shots <= a.Loaded.N:
		return nil
	case a.Loaded.N == 0:
		return fmt.Errorf("%s is empty: it has no ammunition loaded", weapon)
	}
	return fmt.Errorf("%s has only %s loaded, not %d", weapon, Count(a.Loaded.N, "round"), shots)
}

// Spend takes the shots, and says what is left.
func (a *Ammo) Spend(p *Play, shots int) {
	if a.Counted() {
		a.Loaded.N -= shots
		p.Say("%s left.", Count(a.Loaded.N, "round"))
	}
}

// CanReload says why the named weapon cannot be reloaded.
func (a *Ammo) CanReload(weapon string) error {
	switch {
	case a.Magazine.N == 0:
		return fmt.Errorf("%s has no magazine size", weapon)
	case a.Loaded.N >= a.Magazine.N:
		return fmt.Errorf("%s is already full", weapon)
	case a.Reserve.N == 0:
		return fmt.Errorf("%s has no ammunition in reserve", weapon)
	}
	return nil
}

// Reload fills the magazine from the reserve, losing no rounds.
func (a *Ammo) Reload(p *Play, weapon string) {
	moved := min(a.Magazine.N-a.Loaded.N, a.Reserve.N)
	a.Loaded, a.Reserve = Some(a.Loaded.N+moved), Some(a.Reserve.N-moved)
	p.Headline(Neutral, "Reload %s", weapon)
	p.Say("%s takes %s: %d loaded, %d in reserve.", weapon, Count(moved, "round"), a.Loaded.N, a.Reserve.N)
	p.Report("loaded", WholeValue(a.Loaded.N))
	p.Report("reserve", WholeValue(a.Reserve.N))
}

// Warnings tells of more rounds loaded than fit.
func (a *Ammo) Warnings(weapon string) []string {
	if a.Magazine.Known && a.Loaded.N > a.Magazine.N {
		return []string{fmt.Sprintf("%s has %d loaded, but its magazine holds %d.", weapon, a.Loaded.N, a.Magazine.N)}
	}
	return nil
}
