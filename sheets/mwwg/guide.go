package mwwg

import (
	"fmt"
	"slices"

	"muster/rules/mwwg"
	"muster/sheets"
	"muster/sheets/internal/build"
)

// Guide lists the steps of making her.
func (w *woman) Guide() []sheets.GuideStep {
	return []sheets.GuideStep{w.attributesStep(), w.skillsStep(), w.pointsStep(), build.KitStep(len(w.weapons), len(w.gear))}
}

func (w *woman) attributesStep() sheets.GuideStep {
	step := build.ScoresStep(w.attributes())
	step.Label = "Attributes"
	if step.Left != "" {
		step.Left += fmt.Sprintf(" Each should be %d or more.", mwwg.MinAttribute)
	}
	return step
}

func (w *woman) skillsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Skills", Place: "skills"}
	if !slices.ContainsFunc(w.skills, func(k skill) bool { return k.name != "" }) {
		step.Left = "Add her skills by name. A level costs " + sheets.Count(w.skillPrice, "point") + "."
	}
	return step
}

func (w *woman) pointsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Points", Place: "traits"}
	unpriced := slices.IndexFunc(w.traits, func(t trait) bool { return t.name != "" && !t.cost.Known })
	switch left := w.pointsLeft(); {
	case unpriced >= 0:
		step.Left = "Type the cost of " + w.traits[unpriced].name + ". A disadvantage's is negative."
		step.Place = sheets.CellKey("traits", unpriced, "cost")
	case left > 0:
		step.Left = sheets.Count(left, "point") + " left to spend on attributes, skills and advantages."
	case left < 0:
		step.Left = sheets.Count(-left, "point") + " over budget: give something up, or take a disadvantage."
	}
	return step
}
