package mwwg

import (
	"fmt"
	"slices"

	"muster/rules/mwwg"
	"muster/sheets"
)

func (w *woman) Derived() []sheets.Cell {
	return []sheets.Cell{w.pointsLeft(), w.enc(false), w.enc(true), w.currentHealth(), w.StatusCell(statuses, w.status(), w.conditionNote())}
}

func (w *woman) skillCost(k skill) int {
	if k.cost.Known {
		return k.cost.N
	}
	return k.level * w.skillPrice
}

func (w *woman) pointsLeft() sheets.Cell {
	attributes, skills, traits := 0, 0, 0
	for _, score := range w.attributes() {
		attributes += score.Base.N * w.attributePrice
	}
	for _, skill := range w.skills {
		skills += w.skillCost(skill)
	}
	for _, trait := range w.traits {
		traits += trait.cost.N
	}
	budget := w.Effects.Modified("budget", w.budget)
	parts := []sheets.Part{sheets.Mod("attributes", -attributes), sheets.Mod("skills", -skills), sheets.Mod("traits", -traits)}
	return sheets.Whole("points_left", "Points left").Worked(float64(budget), fmt.Sprintf("budget %d", budget), append(parts, w.Effects.On("points_left")...)...)
}

// enc is what she carries, or else what her vehicle does.
func (w *woman) enc(vehicle bool) sheets.Cell {
	weapons, gear := 0.0, 0.0
	for i, weapon := range w.weapons {
		if weapon.vehicle == vehicle {
			weapons += weapon.enc + float64(sheets.Total(w.Effects.OnRow(&w.weapons[i], "weapons.enc")))
		}
	}
	formula := "weapons " + sheets.DecimalValue(weapons).String()
	if vehicle {
		return sheets.Decimal("vehicle_enc", "Vehicle Enc").Worked(weapons, formula, w.Effects.On("vehicle_enc")...)
	}
	for i := range w.gear {
		gear += w.gear[i].Total(w.Effects, encSpec)
	}
	spec := encSpec.Explained("A weapon's Enc includes its starting ammunition.")
	return spec.Worked(weapons+gear, formula+" + gear "+sheets.DecimalValue(gear).String(), w.Effects.On("enc")...)
}

// current is an attribute with its effects.
func (w *woman) current(key string) int {
	return w.Effects.Modified(key, w.attributes().Get(key).Base.N)
}

func (w *woman) deriveSkill(k *skill) []sheets.Cell {
	target := w.skillTarget(k)
	chance := sheets.Decimal("chance", "Chance").In("%")
	points := sheets.Whole("points", "Points").Worked(float64(w.skillCost(*k)), fmt.Sprintf("%d a level, unless it has its own cost", w.skillPrice))
	if target.Value.Blank {
		return []sheets.Cell{target, chance.Unknown(target.Working), points}
	}
	formula := fmt.Sprintf("%d or under on 3d6", target.Int())
	return []sheets.Cell{target, chance.Worked(100*mwwg.Chance(target.Int()), formula), points}
}

func (w *woman) skillTarget(k *skill) sheets.Cell {
	spec, score := sheets.Whole("target", "Target"), w.attributes().Get(k.attribute)
	if err := score.Filled(); err != nil {
		return spec.Unknown(sheets.Sentence(err))
	}
	parts := append([]sheets.Part{sheets.Mod("level", w.levelOf(k))}, w.Effects.OnRow(k, "skills.target")...)
	return spec.Worked(float64(w.current(score.Key)), fmt.Sprintf("%s %d", score.Label, w.current(score.Key)), parts...)
}

func (w *woman) levelOf(k *skill) int { return w.Effects.ModifiedInRow(k, "skills.level", k.level) }

// shootingSkill returns the named skill or, if she lacks it, bare Dexterity.
func (w *woman) shootingSkill(name string) *skill {
	if i := slices.IndexFunc(w.skills, func(k skill) bool { return sheets.SameName(k.name, name) }); i >= 0 {
		return &w.skills[i]
	}
	return &skill{attribute: "dex"}
}
