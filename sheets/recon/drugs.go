package recon

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

const addicted = "Addicted"

var conditions = []sheets.Condition{{Name: addicted, Does: "craves the drug; the GM says what going without costs"}}

var (
	drugArg = rule.Choice[recon.Drug](sheets.Choice("kind", "Drug",
		sheets.Choices(recon.Psychoactive, recon.Opiate, recon.Stimulant, recon.Alcohol)...,
	).Needed())
	doseMinutesArg = rule.Int(sheets.Whole("minutes", "Lasts").In("minutes").
			AtLeast(recon.ShortestDose).AtMost(recon.LongestDose).Or(strconv.Itoa(recon.UsualDose)))
)

var drugRules = rule.Rules[*soldier]{{
	Key:     actionTakeDrug,
	Label:   "Take a drug",
	Help:    "Rolls d100 for how the dose takes him, and then against Shock Resistance, with the modifier, to escape addiction.",
	Args:    []sheets.Spec{drugArg.Spec, doseMinutesArg.Spec, rule.Modifier.Spec},
	Allowed: (*soldier).canTakeDrug,
	Run:     (*soldier).takeDrug,
}}

var tripWords = map[recon.Trip]string{
	recon.UsualTrip: "the usual effect",
	recon.GoodTrip:  "a good trip",
	recon.BadTrip:   "a bad trip",
}

// drugSource begins the Source of each of a dose's effects, which goes on with the drug and the number: "drug.opiate.mo".
const drugSource = "drug."

func (s *soldier) canTakeDrug(args sheets.Args) error {
	if !s.st.Known || !s.mo.Known {
		return errors.New("fill in Strength and Morale first")
	}
	return s.isAlive(args) // another can give it to him
}

func (s *soldier) takeDrug(p *sheets.Play) error {
	trip, roll, err := recon.RollTrip(p.Dice)
	if err != nil {
		return err
	}
	check, err := recon.RollCheck(p.Dice, s.body().SR+rule.Modifier.Of(p), "Shock Resistance, to escape addiction")
	if err != nil {
		return err
	}
	drug, minutes := drugArg.Of(p), doseMinutesArg.Of(p)
	name, changes := sheets.Spoken(string(drug)), s.startDose(drug, trip, minutes)
	p.Say("%s: %d on the d100 is %s. For %d minutes: %s.", name, roll, tripWords[trip], minutes, changes)
	s.sayMorale(p)
	if check.Passed() {
		p.Headline(toneOf(drug.Dose(trip).MO), "%s: %s", name, tripWords[trip])
		p.Say("He resists addiction: %s%s.", check, modifierNote(p))
	} else {
		p.Headline(sheets.Bad, "%s: %s, and addicted", name, tripWords[trip])
		p.Say("He does not resist addiction: %s%s.", check, modifierNote(p))
		s.StartCondition(p, addicted)
	}
	p.Report("trip", sheets.TextValue(string(trip)))
	p.Report("addicted", sheets.FlagValue(!check.Passed()))
	return nil
}

// startDose takes the place of any earlier dose of the same drug. It returns what it changes, in words.
func (s *soldier) startDose(drug recon.Drug, trip recon.Trip, minutes int) string {
	source, dose := drugSource+string(drug)+".", drug.Dose(trip)
	s.Effects = slices.DeleteFunc(s.Effects, func(effect sheets.Effect) bool { return strings.HasPrefix(effect.Source, source) })
	var changes []string
	for _, effect := range []sheets.Effect{
		{Key: "al", Amount: dose.AL},
		{Key: "ag", Amount: dose.AG},
		{Key: ptSpec.Key, Amount: s.house.shock.Relief(dose.PT)},
		{Key: "mo", Amount: dose.MO},
	} {
		if effect.Amount == 0 {
			continue
		}
		number := strings.ToUpper(effect.Key)
		effect.Name = sheets.Listed(sheets.Spoken(string(drug)), number) // a card shows only names and amounts
		effect.Source, effect.Minutes = source+effect.Key, sheets.Some(minutes)
		s.Effects.Start(effect)
		changes = append(changes, number+" "+sheets.Signed(effect.Amount))
	}
	return sheets.Listed(changes...)
}

// keepPainRelief has each dose go on putting shock further off, though the house rule for shock has changed since it was taken.
func (s *soldier) keepPainRelief() {
	for i := range s.Effects {
		if effect := &s.Effects[i]; effect.Key == ptSpec.Key && strings.HasPrefix(effect.Source, drugSource) {
			effect.Amount = s.house.shock.Relief(max(effect.Amount, -effect.Amount))
		}
	}
}
