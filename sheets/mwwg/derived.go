package mwwg

import (
	"slices"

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

	toHitSpec     = sheets.Whole("to_hit", "To hit").Explained("Roll this or under on 3d6.")
	traitKindSpec = sheets.Text("kind", "Kind")
)

func (w *woman) Derived() []sheets.Cell {
	return []sheets.Cell{
		w.pointsLeftCell(),
		w.encCell(),
		w.vehicleEncCell(),
		w.healthPool().Cell(w.setHealth),
		w.statusCell(),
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
	attributes, skills, advantages, disadvantages := 0, 0, 0, 0
	for _, score := range w.attributes() {
		attributes += score.Base.N * w.attributePrice
	}
	for i := range w.skills {
		skills += w.skillCost(&w.skills[i])
	}
	for i := range w.traits {
		advantages += max(0, w.traits[i].cost.N)
		disadvantages += min(0, w.traits[i].cost.N)
	}
	return []sheets.Part{
		sheets.Mod("attributes", -attributes),
		sheets.Mod("skills", -skills),
		sheets.Mod("advantages", -advantages),
		sheets.Mod("disadvantages", -disadvantages),
	}
}

func (w *woman) pointsLeft() int {
	return w.Modified(pointsLeftSpec.Key, w.Modified("budget", w.budget)+sheets.Total(w.spending()))
}

func (w *woman) pointsLeftCell() sheets.Cell {
	return w.Worked(pointsLeftSpec, float64(w.budget), sheets.Phrasef("budget %d", w.budget), append(w.On("budget"), w.spending()...)...)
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

func (w *woman) gearEnc() float64 { return sheets.WeightOfRows(&w.Base, w.gear, encSpec) }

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

func (w *woman) levelOf(k *skill) int { return w.ModifiedInRow(k, levelColumn, k.level) }

// skillTarget is the attribute plus the skill's level.
func (w *woman) skillTarget(k *skill) int {
	return w.ModifiedInRow(k, skillColumn, w.current(k.attribute)+w.levelOf(k))
}

func (w *woman) deriveSkill(k *skill) []sheets.Cell {
	points := pointsSpec.WorkedFrom(float64(w.skillCost(k)), sheets.Phrasef("%d a level, unless it has its own cost", w.skillPrice))
	score := w.attributes().Get(k.attribute)
	if err := score.Filled(); err != nil {
		why := sheets.Sentence(err)
		return []sheets.Cell{targetSpec.Unknown(why), chanceSpec.Unknown(why), points}
	}
	target := w.workedFromSkill(targetSpec, k, "level", nil)
	chance := chanceSpec.WorkedFrom(100*mwwg.Chance(target.Int()), sheets.Phrasef("%d or under on 3d6", target.Int()))
	return []sheets.Cell{target, chance, points}
}

// workedFromSkill is a skill's target and any further parts, with every modifier to it named.
func (w *woman) workedFromSkill(spec sheets.Spec, k *skill, levelLabel string, further []sheets.Part) sheets.Cell {
	score := w.attributes().Get(k.attribute)
	level := []sheets.Part{sheets.Mod(levelLabel, k.level)}
	parts := slices.Concat(w.On(score.Key), level, w.OnRow(k, levelColumn), w.OnRow(k, skillColumn), further)
	return spec.WorkedFrom(float64(score.Base.N), sheets.Phrasef("%s %d", score.Label, score.Base.N), parts...)
}

// toHit is what a gun needs on 3d6 when it is fired with a skill.
func (w *woman) toHit(gun *weapon, k *skill) int {
	return w.ModifiedInRow(gun, attackColumn, w.skillTarget(k))
}

func (w *woman) deriveWeapon(gun *weapon) []sheets.Cell {
	shooting := w.shootingSkill(gun.size.Skill())
	if err := w.attributes().Get(shooting.attribute).Filled(); err != nil {
		return []sheets.Cell{toHitSpec.Unknown(sheets.Sentence(err))}
	}
	return []sheets.Cell{w.workedFromSkill(toHitSpec, shooting, shooting.name, w.OnRow(gun, attackColumn))}
}

func deriveTrait(t *trait) []sheets.Cell {
	kind := ""
	if t.cost.N > 0 {
		kind = "Advantage"
	} else if t.cost.N < 0 {
		kind = "Disadvantage"
	}
	return []sheets.Cell{traitKindSpec.Says(kind, "A trait with a negative cost is a disadvantage.")}
}

// untrained stand in for the Shoot skills that she lacks: bare Dexterity, with any modifier to that skill. They are never changed.
var untrained = []skill{
	{name: mwwg.Little.Skill(), attribute: "dex"},
	{name: mwwg.Big.Skill(), attribute: "dex"},
	{name: mwwg.ReallyBig.Skill(), attribute: "dex"},
	{name: mwwg.TwoGunsSkill, attribute: "dex"},
}

// shootingSkill returns one of the Shoot skills, whether or not she has learnt it.
func (w *woman) shootingSkill(name string) *skill {
	if learnt := skillNamed(w.skills, name); learnt != nil {
		return learnt
	}
	return skillNamed(untrained, name)
}

func skillNamed(skills []skill, name string) *skill {
	for i := range skills {
		if sheets.SameName(skills[i].name, name) {
			return &skills[i]
		}
	}
	return nil
}
