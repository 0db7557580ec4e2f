package mwwg

import (
	"fmt"
	"slices"
	"strings"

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
	if step.Left != "" || slices.ContainsFunc(w.attributes(), isTooLow) {
		step.Left = strings.TrimSpace(fmt.Sprintf("%s Each should be %d or more.", step.Left, mwwg.MinAttribute))
	}
	return step
}

func (w *woman) skillsStep() sheets.GuideStep {
	step := sheets.GuideStep{Label: "Skills", Place: "skills"}
	named := slices.IndexFunc(w.skills, func(k skill) bool { return k.name != "" })
	switch {
	case named < 0:
		step.Left = "Add her skills by name. A level costs " + sheets.Count(w.skillPrice, "point") + "."
	case !slices.ContainsFunc(w.skills, func(k skill) bool { return k.name != "" && k.level > 0 }):
		step.Left = "Give " + w.skills[named].name + " a level: at 0 it adds nothing."
		step.Place = sheets.CellKey("skills", named, "level")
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
