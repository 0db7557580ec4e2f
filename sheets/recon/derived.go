package recon

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/recon"
	"muster/sheets"
)

var (
	ptSpec = sheets.Whole("pt", "Pain Threshold").Abbreviated("PT").Explained("Past it, each wound calls for a roll against shock.")
	srSpec = sheets.Whole("sr", "Shock Resistance").Abbreviated("SR").Explained("Roll this or under on d100 to stay out of shock.")
	inSpec = sheets.Whole("in", "Initiative").Abbreviated("IN").Explained("Added to d10 each round.").AtLeast(recon.MinInitiative)

	strengthSpec    = sheets.Whole("st", "Strength")
	moraleNowSpec   = sheets.Whole("mo_now", "Current Morale").Abbreviated("Morale")
	loadSpec        = sheets.Decimal("load", "Load").In("lb")
	minutesLeftSpec = sheets.Whole("minutes_left", "Minutes to live").Abbreviated("Min. left").AtLeast(0)

	// A weapon's derived columns.
	damageBonusSpec = sheets.Whole("damage_bonus", "Damage bonus").WithSign().Explained("Added to the damage dice.")
	damageLineSpec  = sheets.Text("line", "Damage with its bonus")
)

func (s *soldier) Derived() []sheets.Cell {
	body, status := s.body(), s.status()
	// A base number may have been edited since the last action, so what is
	// shown is the wounds as they would settle.
	settled := body
	settled.Wounds = new(s.wounds)
	if s.st.Known {
		settled.Settle()
	}
	return []sheets.Cell{
		s.fromStrengthAndMorale(ptSpec, recon.PainThreshold, 4),
		s.fromStrengthAndMorale(srSpec, recon.ShockResistance, 2),
		s.initiativeCell(),
		s.strength().Cell(body.SetNow),
		s.moraleCell(),
		s.loadCell(),
		s.minutesLeftCell(settled),
		s.StatusCell(statuses, string(status), conditionNote(status, settled)),
	}
}

func (s *soldier) fromStrengthAndMorale(spec sheets.Spec, formula func(st, mo int) int, divisor int) sheets.Cell {
	if !s.st.Known || !s.mo.Known {
		return spec.Unknown(fmt.Sprintf("%s = (ST + MO) / %d. Fill in Strength and Morale.", spec.Short, divisor))
	}
	return s.Worked(spec, float64(formula(s.st.N, s.mo.N)), sheets.Phrasef("(ST %d + MO %d) / %d", s.st.N, s.mo.N, divisor))
}

// startingScores are Alertness and Morale without what has been gained in play.
func (s *soldier) startingScores() (al, mo int) { return s.al.N - s.raisedAL, s.mo.N - s.raisedMO }

func (s *soldier) initiativeBonuses() []sheets.Part {
	service := 0
	if s.house.service && s.months.Known {
		service = recon.ServiceBonus(s.months.N)
	}
	return []sheets.Part{sheets.Mod("service", service), sheets.Mod("elite", s.elite), sheets.Mod("bought", s.initiativeBought)}
}

func (s *soldier) initiative() int {
	total := recon.BaseInitiative(s.startingScores()) + sheets.Total(s.initiativeBonuses())
	return max(recon.MinInitiative, s.Modified(inSpec.Key, total))
}

func (s *soldier) initiativeCell() sheets.Cell {
	if !s.al.Known || !s.mo.Known {
		return inSpec.Unknown("IN = (AL + MO) / 10. Fill in Alertness and Morale.")
	}
	al, mo := s.startingScores()
	formula := sheets.Phrasef("(starting AL %d + starting MO %d) / 10", al, mo)
	return s.Worked(inSpec, float64(recon.BaseInitiative(al, mo)), formula, s.initiativeBonuses()...)
}

func (s *soldier) strength() sheets.Pool {
	return s.Pool(strengthSpec, s.st, &s.wounds.Damage, "damage")
}

// morale is Morale with its shifts and effects. While the base is blank it is 0.
func (s *soldier) morale() int {
	if !s.mo.Known {
		return 0
	}
	total := s.mo.N + sheets.Total(s.moraleEffects())
	for i := range s.shifts {
		total += s.shifts[i].amount
	}
	return total
}

func (s *soldier) moraleEffects() []sheets.Part { return s.On("mo", moraleNowSpec.Key) }

func (s *soldier) moraleCell() sheets.Cell {
	var parts []sheets.Part
	for i, shift := range s.shifts {
		end := &sheets.Call{Action: actionRemoveShift, Args: sheets.Given{shiftArg.Key: strconv.Itoa(i + 1)}}
		parts = append(parts, sheets.Part{Label: shift.name, Amount: shift.amount, End: end})
	}
	parts = append(parts, s.moraleEffects()...)
	cell := moraleNowSpec.Unknown("Fill in Morale first.")
	if s.mo.Known {
		cell = moraleNowSpec.WorkedFrom(float64(s.mo.N), sheets.Phrasef("base %d", s.mo.N), parts...)
	}
	cell.Parts, cell.Set = parts, s.setMorale
	return cell
}

// setMorale keeps the difference in one shift, however often it is used.
func (s *soldier) setMorale(value sheets.Value) error {
	const byHand = "Set by hand"
	if !s.mo.Known {
		return errors.New("cannot be set while Morale is blank")
	}
	s.shifts = slices.DeleteFunc(s.shifts, func(old shift) bool { return old.name == byHand })
	if change := value.Int() - s.morale(); change != 0 {
		s.shifts = append(s.shifts, shift{name: byHand, amount: change})
	}
	return nil
}

// current is an attribute as it stands, with wounds, mood and effects.
func (s *soldier) current(key string) int {
	switch key {
	case "st":
		return s.strength().Now()
	case "mo":
		return s.morale()
	}
	return s.Modified(key, s.attributes().Get(key).Base.N)
}

func (s *soldier) loadCell() sheets.Cell {
	weapons, gear, rations := 0.0, s.WeightOf(s.gear, sheets.WeightSpec), 0.0
	for i := range s.weapons {
		weapon := &s.weapons[i]
		weapons += weapon.weight.N + float64(s.ModifiedInRow(weapon, weightColumn, 0))
	}
	for i := range s.rations {
		rations += s.rations[i].kind.Pounds()
	}
	return s.Worked(loadSpec, weapons+gear+rations, sheets.Phrasef("%s", loadSum{weapons, gear, rations}))
}

// A loadSum is the pounds that a load is made of.
type loadSum struct{ weapons, gear, rations float64 }

func (l loadSum) String() string {
	pounds := sheets.DecimalValue
	return fmt.Sprintf("weapons %s + gear %s + rations %s", pounds(l.weapons), pounds(l.gear), pounds(l.rations))
}

func (s *soldier) deriveWeapon(w *weapon) []sheets.Cell {
	bonus := damageBonusSpec.WorkedFrom(0, sheets.Phrasef("0"), s.OnRow(w, damageBonusColumn)...)
	line := ""
	if bonus.Int() != 0 && w.damage != "" {
		sources := make([]string, len(bonus.Parts))
		for i, part := range bonus.Parts {
			sources[i] = part.String()
		}
		line = fmt.Sprintf("Damage %s %s, with %s.", w.damage, sheets.Signed(bonus.Int()), sheets.Listed(sources...))
	}
	return []sheets.Cell{bonus, damageLineSpec.Says(line, "")}
}

func (s *soldier) minutesLeftCell(body recon.Body) sheets.Cell {
	cell := minutesLeftSpec.Unknown("The death clock is not running.")
	if body.Clock > 0 || body.Dead {
		cell = minutesLeftSpec.WorkedFrom(float64(body.Clock), sheets.Phrasef("the death clock, which starts at base ST"))
	}
	cell.Set = func(value sheets.Value) error {
		if !s.st.Known || body.Now() > 0 {
			return errors.New("can be set only at 0 Strength or less")
		}
		s.wounds.Clock = value.Int()
		s.wounds.Dead = value.Int() == 0
		s.wounds.Stabilized = false
		return nil
	}
	return cell
}
