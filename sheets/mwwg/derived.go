package mwwg

import (
	"muster/rules/mwwg"
	"muster/sheets"
)

var (
	pointsLeftSpec = sheets.Whole("points_left", "Points left")
	carriedEncSpec = encSpec.Explained("A weapon's Enc includes its starting ammunition.")
	vehicleEncSpec = sheets.Decimal("vehicle_enc", "Vehicle Enc")

	// A skill's derived columns.
	targetSpec = sheets.Whole("target", "Target")
	chanceSpec = sheets.Decimal("chance", "Chance").In("%")
	pointsSpec = sheets.Whole("points", "Points")
)

func (w *woman) Derived() []sheets.Cell {
	return []sheets.Cell{
		w.pointsLeftCell(),
		w.encCell(),
		w.vehicleEncCell(),
		w.healthPool().Cell(w.setHealth),
		w.StatusCell(statuses, w.status(), w.conditionNote()),
	}
}

func (w *woman) skillCost(k *skill) int {
	if k.cost.Known {
		return k.cost.N
	}
	return k.level * w.skillPrice
}

// spending is what comes off her budget.
func (w *woman) spending() []sheets.Part {
	attributes, skills, traits := 0, 0, 0
	for _, score := range w.attributes() {
		attributes += score.Base.N * w.attributePrice
	}
	for i := range w.skills {
		skills += w.skillCost(&w.skills[i])
	}
	for i := range w.traits {
		traits += w.traits[i].cost.N
	}
	return []sheets.Part{sheets.Mod("attributes", -attributes), sheets.Mod("skills", -skills), sheets.Mod("traits", -traits)}
}

func (w *woman) pointsLeft() int {
	return w.Modified(pointsLeftSpec.Key, w.Modified("budget", w.budget)+sheets.Total(w.spending()))
}

func (w *woman) pointsLeftCell() sheets.Cell {
	budget := w.Modified("budget", w.budget)
	return w.Worked(pointsLeftSpec, float64(budget), sheets.Phrasef("budget %d", budget), w.spending()...)
}

// weaponsEnc is the Enc of the weapons that she carries, and of those on her vehicle.
func (w *woman) weaponsEnc() (carried, mounted float64) {
	for i := range w.weapons {
		gun := &w.weapons[i]
		enc := gun.enc + float64(sheets.Total(w.OnRow(gun, "weapons.enc")))
		if gun.vehicle {
			mounted += enc
		} else {
			carried += enc
		}
	}
	return carried, mounted
}

func (w *woman) gearEnc() float64 {
	rows := make([]sheets.Gear, len(w.gear))
	for i := range w.gear {
		rows[i] = w.gear[i].Gear
	}
	return w.WeightOf(rows, encSpec)
}

func (w *woman) encCell() sheets.Cell {
	weapons, _ := w.weaponsEnc()
	gear := w.gearEnc()
	formula := sheets.Phrasef("weapons %s + gear %s", sheets.DecimalValue(weapons), sheets.DecimalValue(gear))
	return w.Worked(carriedEncSpec, weapons+gear, formula)
}

func (w *woman) vehicleEncCell() sheets.Cell {
	_, weapons := w.weaponsEnc()
	return w.Worked(vehicleEncSpec, weapons, sheets.Phrasef("weapons %s", sheets.DecimalValue(weapons)))
}

// current is an attribute with its effects.
func (w *woman) current(key string) int { return w.Modified(key, w.attributes().Get(key).Base.N) }

func (w *woman) levelOf(k *skill) int { return w.ModifiedInRow(k, "skills.level", k.level) }

// skillTarget is the attribute plus the skill's level.
func (w *woman) skillTarget(k *skill) int {
	return w.ModifiedInRow(k, "skills.target", w.current(k.attribute)+w.levelOf(k))
}

func (w *woman) deriveSkill(k *skill) []sheets.Cell {
	points := pointsSpec.WorkedFrom(float64(w.skillCost(k)), sheets.Phrasef("%d a level, unless it has its own cost", w.skillPrice))
	score := w.attributes().Get(k.attribute)
	if err := score.Filled(); err != nil {
		why := sheets.Sentence(err)
		return []sheets.Cell{targetSpec.Unknown(why), chanceSpec.Unknown(why), points}
	}
	attribute := w.current(score.Key)
	parts := append([]sheets.Part{sheets.Mod("level", w.levelOf(k))}, w.OnRow(k, "skills.target")...)
	target := targetSpec.WorkedFrom(float64(attribute), sheets.Phrasef("%s %d", score.Label, attribute), parts...)
	chance := chanceSpec.WorkedFrom(100*mwwg.Chance(target.Int()), sheets.Phrasef("%d or under on 3d6", target.Int()))
	return []sheets.Cell{target, chance, points}
}

// bareDexterity stands in for a Shoot skill that she lacks. It is never changed.
var bareDexterity = &skill{attribute: "dex"}

// shootingSkill returns the named skill or, if she lacks it, bare Dexterity.
func (w *woman) shootingSkill(name string) *skill {
	for i := range w.skills {
		if sheets.SameName(w.skills[i].name, name) {
			return &w.skills[i]
		}
	}
	return bareDexterity
}
