package recon

import "muster/rules/dice"

// A Status is a soldier's physical state.
type Status string

// The statuses, from best to worst.
const (
	Fit         Status = "fit"
	Wounded     Status = "wounded"
	Stable      Status = "stable"
	Shock       Status = "shock"
	Unconscious Status = "unconscious"
	Dead        Status = "dead"
)

// A ShockTrigger is the house rule for when a wound can cause shock.
type ShockTrigger string

// The source gives both triggers.
const (
	BelowPT      ShockTrigger = "below_pt"
	DamageOverPT ShockTrigger = "damage_over_pt"
)

// MedicHealing is the Strength that a medic restores for each grade.
const MedicHealing = 5

// Wounds is what play has done to a soldier.
type Wounds struct {
	Damage     int
	Bleeding   bool // in shock
	Stabilized bool // treated since last in shock or knocked out
	Clock      int  // minutes to death, or 0 while the clock is not running
	Dead       bool
}

// A Body is wounds together with the numbers that they are measured against.
type Body struct {
	*Wounds
	BaseST  int
	FullST  int // BaseST with any effects
	PT, SR  int
	Trigger ShockTrigger // empty while PT is not known: then there is no shock
	Ruled   Status       // the GM's override, if any
}

// Now is current Strength, which may be negative.
func (b Body) Now() int { return b.FullST - b.Damage }

// Status is the GM's ruling, or else the worst state that applies.
func (b Body) Status() Status {
	switch {
	case b.Ruled != "":
		return b.Ruled
	case b.Dead:
		return Dead
	case b.Now() <= 0:
		return Unconscious
	case b.Bleeding && b.pastThreshold():
		return Shock
	case b.Stabilized && b.pastThreshold():
		return Stable
	case b.Damage > 0:
		return Wounded
	}
	return Fit
}

func (b Body) pastThreshold() bool {
	return b.Trigger == BelowPT && b.Now() < b.PT || b.Trigger == DamageOverPT && b.Damage > b.PT
}

// Hurt applies a wound, and returns the roll against shock if it took one.
func (b Body) Hurt(r *dice.Roller, amount int) (*Check, error) {
	if amount == 0 {
		return nil, nil
	}
	b.lose(amount)
	if b.Now() <= 0 || b.Bleeding || !b.pastThreshold() {
		return nil, nil
	}
	check, err := RollCheck(r, b.SR, "Shock Resistance")
	if err != nil {
		return nil, err
	}
	if !check.Passed() {
		b.Bleeding, b.Stabilized = true, false
	}
	return &check, nil
}

// Bleed takes d4 Strength from a soldier in shock, and returns what was lost.
func (b Body) Bleed(r *dice.Roller) (int, error) {
	if b.Status() != Shock {
		return 0, nil
	}
	lost, err := r.Die(4, "Bleeding")
	if err != nil {
		return 0, err
	}
	b.lose(lost)
	return lost, nil
}

func (b Body) lose(amount int) {
	b.Damage += amount
	if b.Now() <= 0 {
		b.Stabilized = false // so that a stopped clock restarts
	}
	b.Settle()
}

// Stabilize is a successful treatment: it stops the bleeding and the death clock.
func (b Body) Stabilize() {
	b.Bleeding, b.Clock, b.Stabilized = false, 0, true
	b.Settle()
}

// Heal restores Strength, and returns how much.
func (b Body) Heal(amount int) int {
	healed := min(amount, b.Damage)
	b.Damage -= healed
	b.Settle()
	return healed
}

// SetNow is the GM setting current Strength. It rolls nothing, and above 0 it
// overrules even death.
func (b Body) SetNow(now int) {
	if change := now - b.Now(); change < 0 {
		b.lose(-change)
		return
	}
	b.Dead = b.Dead && now <= 0
	b.Heal(now - b.Now())
}

// Wait runs down the death clock.
func (b Body) Wait(minutes int) {
	if b.Clock > 0 {
		b.Clock = max(0, b.Clock-minutes)
		b.Dead = b.Clock == 0
	}
}

// Settle starts or ends the death clock and ends shock, as current Strength requires.
func (b Body) Settle() {
	switch {
	case b.Dead:
		b.Bleeding, b.Clock = false, 0
	case b.Now() <= 0:
		b.Bleeding = false
		if b.Clock == 0 && !b.Stabilized {
			b.Clock = max(1, b.BaseST)
		}
	case !b.pastThreshold():
		b.Bleeding, b.Stabilized, b.Clock = false, false, 0
	case b.Clock > 0:
		b.Stabilized, b.Clock = true, 0
	}
}
