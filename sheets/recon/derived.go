package recon

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/recon"
	"muster/sheets"
)

func (s *soldier) Derived() []sheets.Cell {
	// A base number may have been edited since the last action, so what is
	// shown is the wounds as they would settle.
	settled, body := s.wounds, s.body()
	body.Wounds = &settled
	if s.st.Known {
		body.Settle()
	}
	return []sheets.Cell{
		s.painThreshold(), s.shockResistance(), s.initiative(),
		s.strength().Cell(s.body().SetNow), s.currentMorale(), s.load(), s.minutesLeft(body),
		s.StatusCell(statuses, string(s.status()), conditionNote(s.status(), body)),
	}
}

func (s *soldier) painThreshold() sheets.Cell {
	spec := sheets.Whole("pt", "Pain Threshold").Abbreviated("PT").Explained("Past it, each wound calls for a roll against shock.")
	return s.fromStrengthAndMorale(spec, recon.PainThreshold, 4)
}

func (s *soldier) shockResistance() sheets.Cell {
	spec := sheets.Whole("sr", "Shock Resistance").Abbreviated("SR").Explained("Roll this or under on d100 to stay out of shock.")
	return s.fromStrengthAndMorale(spec, recon.ShockResistance, 2)
}

func (s *soldier) fromStrengthAndMorale(spec sheets.Spec, rule func(st, mo int) int, divisor int) sheets.Cell {
	if !s.st.Known || !s.mo.Known {
		return spec.Unknown(fmt.Sprintf("%s = (ST + MO) / %d. Fill in Strength and Morale.", spec.Short, divisor))
	}
	formula := fmt.Sprintf("(ST %d + MO %d) / %d", s.st.N, s.mo.N, divisor)
	return spec.Worked(float64(rule(s.st.N, s.mo.N)), formula, s.Effects.On(spec.Key)...)
}

func (s *soldier) initiative() sheets.Cell {
	spec := sheets.Whole("in", "Initiative").Abbreviated("IN").Explained("Added to d10 each round.").AtLeast(recon.MinInitiative)
	if !s.al.Known || !s.mo.Known {
		return spec.Unknown("IN = (AL + MO) / 10. Fill in Alertness and Morale.")
	}
	var parts []sheets.Part
	if s.house.service && s.months.Known {
		parts = append(parts, sheets.Mod("service", recon.ServiceBonus(s.months.N)))
	}
	parts = append(parts, sheets.Mod("elite", s.elite), sheets.Mod("bought", s.initiativeBought))
	al, mo := s.al.N-s.raisedAL, s.mo.N-s.raisedMO
	formula := fmt.Sprintf("(starting AL %d + starting MO %d) / 10", al, mo)
	return spec.Worked(float64(recon.BaseInitiative(al, mo)), formula, append(parts, s.Effects.On("in")...)...)
}

func (s *soldier) strength() sheets.Pool {
	return sheets.Pool{Spec: sheets.Whole("st", "Strength"), Full: s.st, Lost: &s.wounds.Damage, LostAs: "damage", Effects: s.Effects}
}

func (s *soldier) currentMorale() sheets.Cell {
	spec := sheets.Whole("mo_now", "Current Morale").Abbreviated("Morale")
	var parts []sheets.Part
	for i, shift := range s.shifts {
		end := &sheets.Call{Action: "remove_shift", Args: sheets.Given{"shift": strconv.Itoa(i + 1)}}
		parts = append(parts, sheets.Part{Label: shift.name, Amount: shift.amount, End: end})
	}
	parts = append(parts, s.Effects.On("mo", "mo_now")...)
	cell := spec.Unknown("Fill in Morale first.")
	if s.mo.Known {
		cell = spec.Worked(float64(s.mo.N), "base "+strconv.Itoa(s.mo.N), parts...)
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
	if change := value.Int() - s.current("mo"); change != 0 {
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
		return s.currentMorale().Int()
	}
	return s.Effects.Modified(key, s.attributes().Get(key).Base.N)
}

func (s *soldier) load() sheets.Cell {
	gear, rations := sheets.GearWeight(s.gear, s.Effects), 0.0
	for _, ration := range s.rations {
		rations += recon.RationKind(ration.kind).Pounds()
	}
	formula := fmt.Sprintf("gear %s + rations %s", sheets.DecimalValue(gear), sheets.DecimalValue(rations))
	return sheets.Decimal("load", "Load").In("lb").Worked(gear+rations, formula, s.Effects.On("load")...)
}

func (s *soldier) minutesLeft(body recon.Body) sheets.Cell {
	spec := sheets.Whole("minutes_left", "Minutes to live").Abbreviated("Min. left").AtLeast(0)
	cell := spec.Unknown("The death clock is not running.")
	if body.Clock > 0 || body.Dead {
		cell = spec.Worked(float64(body.Clock), "the death clock, which starts at base ST")
	}
	cell.Set = func(value sheets.Value) error {
		if !s.st.Known || body.Now() > 0 {
			return errors.New("can be set only at 0 Strength or less")
		}
		s.wounds.Clock, s.wounds.Dead, s.wounds.Stabilized = value.Int(), value.Int() == 0, false
		return nil
	}
	return cell
}
