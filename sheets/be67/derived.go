package be67

import (
	"slices"

	"muster/rules/be67"
	"muster/sheets"
)

var (
	acSpec = sheets.Whole("ac", "Armor Class").Abbreviated("AC").
		Explained("The torso stands for the body. Typing here changes the AC bonus.")
	descendingSpec = sheets.Whole("ac_descending", "Descending AC").Abbreviated("Old AC")
	allArmorSpec   = sheets.Whole("armor.all", "All six zones")
	toHitSpec      = sheets.Whole("to_hit", "To hit").WithSign()
	loadSpec       = sheets.Decimal("load", "Load").In("lb")
	funkSpec       = sheets.Whole("funk", "Funk")
	initiativeSpec = sheets.Whole("initiative", "Initiative")
	tokensSpec     = sheets.Whole("tokens", "Tokens").AtLeast(0).AtMost(1000)
)

// derivedCount lets Derived allocate its cells once.
const derivedCount = 36

func (c *character) Derived() []sheets.Cell {
	cells := make([]sheets.Cell, 0, derivedCount)
	for _, score := range c.attributes()[:5] { // Funk is a pool, and has no modifier
		cells = append(cells, c.ScoreModifier(score, be67.Modifier))
	}
	cells = c.appendLimbCells(cells)
	ac := c.armorClass()
	cells = append(cells,
		c.armorClassCell(),
		c.Worked(descendingSpec, float64(be67.DescendingFrom-ac), sheets.Phrasef("19 − AC %d", ac)),
		c.allArmor(),
		c.toHitCell(),
		c.hitPoints().Cell(nil),
		c.funkPool().Cell(nil),
		c.initiativeCell(),
		c.tokensCell(),
		c.StatusCell(statuses, string(c.status()), c.conditionNote()),
		c.nextXPCell(),
		c.loadCell(),
		c.turningCell(),
		c.slotsFilledCell(),
	)
	for i := range thiefSkills {
		cells = append(cells, c.thiefCell(i))
	}
	return cells
}

// takeOutRows takes what rows such as gear give to the keys out of a part, and returns it, so that a working can name each.
func (c *character) takeOutRows(part *sheets.Part, keys ...string) []sheets.Part {
	isEffect := func(part sheets.Part) bool { return part.End != nil }
	fromRows := slices.DeleteFunc(c.On(keys...), isEffect)
	part.Amount -= sheets.Total(fromRows)
	return fromRows
}

func (c *character) toHitCell() sheets.Cell {
	bonus := c.attackBonusPart()
	fromRows := c.takeOutRows(&bonus, attackBonusSpec.Key)
	return c.Sum(toHitSpec, bonus, append([]sheets.Part{c.mod(c.powerScore())}, fromRows...)...)
}

func (c *character) loadCell() sheets.Cell {
	gear, weapons := c.WeightOf(c.gear, sheets.WeightSpec), 0.0
	for i := range c.weapons {
		w := &c.weapons[i]
		weapons += w.weight.N + float64(c.ModifiedInRow(w, "weapons.weight", 0))
	}
	return c.Worked(loadSpec, gear+weapons, sheets.Phrasef("weapons %.6g lb + gear carried %.6g lb", weapons, gear))
}

// mod is an attribute's modifier, as a part of a sum. That of a blank attribute is 0.
func (c *character) mod(score sheets.Score) sheets.Part {
	if !score.Base.Known {
		return sheets.Mod(score.Label, 0)
	}
	modifier := be67.Modifier(c.Modified(score.Key, score.Base.N))
	return sheets.Mod(score.Label, c.Modified(score.Key+"_mod", modifier))
}

func (c *character) currentLevel() int { return c.Modified("level", c.level) }

func (c *character) armorClass() int {
	return c.Modified(acSpec.Key, be67.UnarmoredAC+c.acValue(limbOf(be67.Torso))+c.round.protect)
}

func (c *character) armorClassCell() sheets.Cell {
	armor, dex, bonus := c.protection(limbOf(be67.Torso))
	armor.Label = sheets.NameOr(c.armorName, armor.Label)
	gear := c.takeOutGear(limbOf(be67.Torso), &armor, &bonus)
	parts := append([]sheets.Part{armor, dex, bonus, sheets.Mod("Protect", c.round.protect)}, gear...)
	cell := c.Worked(acSpec, be67.UnarmoredAC, sheets.Phrasef("10"), parts...)
	was := cell.Int()
	cell.Set = func(value sheets.Value) error {
		c.acBonus += value.Int() - was
		return nil
	}
	return cell
}

func (c *character) allArmor() sheets.Cell {
	cell := c.Worked(allArmorSpec, float64(c.zones[0].armor), sheets.Phrasef("the same on every zone"))
	if slices.ContainsFunc(c.zones[:], func(z zone) bool { return z.armor != c.zones[0].armor }) {
		cell = allArmorSpec.Unknown("The zones differ.")
	}
	cell.Set = func(value sheets.Value) error {
		c.wear(value.Int())
		return nil
	}
	return cell
}

func (c *character) wear(points int) {
	for i := range c.zones {
		c.zones[i].armor = points
	}
}

func (c *character) attackBonusPart() sheets.Part {
	return sheets.Mod("attack bonus", c.Modified("attack_bonus", c.attackBonus.N))
}

func (c *character) toHit() int {
	return c.Modified(toHitSpec.Key, c.attackBonusPart().Amount+c.mod(c.powerScore()).Amount)
}

func (c *character) hitPoints() sheets.Pool {
	return c.Pool(hpSpec, c.hp, &c.damage, "damage")
}

func (c *character) funkPool() sheets.Pool {
	return c.Pool(funkSpec, c.funk, &c.funkSpent, "spent").AsCount()
}

// initiative is blank until it is rolled.
func (c *character) initiative() number {
	if !c.round.rolled.Known {
		return number{}
	}
	return sheets.Some(c.Modified(initiativeSpec.Key, c.round.rolled.N-c.round.protect))
}

func (c *character) initiativeCell() sheets.Cell {
	cell := initiativeSpec.Unknown("Roll initiative to start a round.")
	if rolled := c.round.rolled; rolled.Known {
		cell = c.Worked(initiativeSpec, float64(rolled.N), sheets.Phrasef("rolled %d", rolled.N), sheets.Mod("Protect", -c.round.protect))
	}
	cell.Set = func(value sheets.Value) error {
		c.round.rolled = sheets.Some(value.Int() + c.round.protect - sheets.Total(c.On(initiativeSpec.Key)))
		return nil
	}
	return cell
}

// tokensAt is what would be left at an initiative, which may be less than none.
func (c *character) tokensAt(initiative number) int {
	given := 0
	if initiative.Known {
		given = be67.Tokens(initiative.N)
	}
	return c.Modified(tokensSpec.Key, given) - c.round.spent
}

func (c *character) tokens() int { return max(0, c.tokensAt(c.initiative())) }

func (c *character) tokensCell() sheets.Cell {
	initiative := c.initiative()
	given, formula := 0, sheets.Phrasef("none until initiative is rolled")
	if initiative.Known {
		given = be67.Tokens(initiative.N)
		formula = sheets.Phrasef("%d for initiative %d", given, initiative.N)
	}
	parts := append(c.On(tokensSpec.Key), sheets.Mod("spent", -c.round.spent))
	cell := tokensSpec.WorkedFrom(float64(given), formula, parts...)
	cell.Set = func(value sheets.Value) error {
		c.round.spent += c.tokensAt(initiative) - value.Int()
		return nil
	}
	return cell
}

var knownStatus = sheets.Remember((*character).workOutStatus)

func (c *character) status() be67.Status { return knownStatus.Of(c) }

func (c *character) workOutStatus() be67.Status {
	if c.StatusOverride != "" {
		return be67.Status(c.StatusOverride)
	}
	hurt := c.damage > 0 || slices.ContainsFunc(c.zones[:], func(z zone) bool { return z.damage > 0 })
	atZero := func(name be67.Zone) bool { return c.atZero(limbOf(name)) }
	return be67.StatusOf(atZero, c.hitPoints().Empty(), hurt)
}

func (c *character) conditionNote() string {
	var lost []string
	for _, l := range limbs {
		if c.atZero(l) {
			lost = append(lost, l.spoken)
		}
	}
	if len(lost) == 0 {
		return ""
	}
	return "At 0 until restored: " + sheets.Listed(lost...) + "."
}

var statuses = []sheets.Option{
	{Key: string(be67.Fit), Label: "Fit", Tone: sheets.Good},
	{Key: string(be67.Wounded), Label: "Wounded", Tone: sheets.Caution},
	{Key: string(be67.Maimed), Label: "Maimed", Tone: sheets.Bad},
	{Key: string(be67.Down), Label: "Down", Tone: sheets.Bad},
	{Key: string(be67.Dead), Label: "Dead", Tone: sheets.Bad},
}
