package be67

import (
	"fmt"
	"slices"

	"muster/rules/be67"
	"muster/sheets"
)

func (c *character) Derived() []sheets.Cell {
	cells := c.attributes()[:5].Modifiers(c.Effects, be67.Modifier) // Funk is a pool, and has none
	for _, name := range be67.Zones() {
		cells = append(cells, c.limbMax(name), c.limbNow(name))
	}
	ac := c.armorClass()
	descending := sheets.Whole("ac_descending", "Descending AC").Abbreviated("Old AC")
	return append(cells,
		ac, descending.Worked(float64(be67.DescendingFrom-ac.Int()), fmt.Sprintf("19 − AC %d", ac.Int()), c.Effects.On(descending.Key)...),
		c.allArmor(), c.toHit(), c.hitPoints().Cell(nil), c.funkPool().Cell(nil), c.initiative(), c.tokens(),
		c.StatusCell(statuses, string(c.status()), c.conditionNote()),
	)
}

func (c *character) mod(key string) sheets.Part {
	score := c.attributes().Get(key)
	return sheets.Mod(score.Label, score.Modifier(c.Effects, be67.Modifier).Int())
}

func (c *character) zone(name be67.Zone) *zone {
	zones := be67.Zones()
	return &c.zones[slices.Index(zones[:], name)]
}

func (c *character) currentLevel() int { return c.Effects.Modified("level", c.level) }

// protection is a zone's AC value, in its parts.
func (c *character) protection(name be67.Zone) []sheets.Part {
	return []sheets.Part{
		sheets.Mod("armor", c.Effects.Modified("armor."+string(name), c.zone(name).armor)+sheets.Total(c.Effects.On("armor.all"))),
		c.mod("dex"),
		sheets.Mod("AC bonus", c.Effects.Modified("ac_bonus", c.acBonus)),
	}
}

func limbKey(name be67.Zone, which string) string { return "limbs." + string(name) + "." + which }

func (c *character) limbMax(name be67.Zone) sheets.Cell {
	spec := sheets.Whole(limbKey(name, "max"), sheets.Spoken(string(name))+" maximum").AtLeast(be67.MinLimbHP)
	parts := slices.Concat([]sheets.Part{sheets.Mod("zone", name.Value())}, c.protection(name), c.Effects.On(spec.Key))
	return spec.Worked(float64(be67.LimbHPPerLevel*c.currentLevel()), fmt.Sprintf("3 × level %d", c.currentLevel()), parts...)
}

func (c *character) limbNow(name be67.Zone) sheets.Cell {
	spec, state := sheets.Whole(limbKey(name, "now"), sheets.Spoken(string(name))).AtLeast(0), c.zone(name)
	full := c.limbMax(name).Int()
	cell := spec.Worked(float64(full), fmt.Sprintf("maximum %d", full), append(c.Effects.On(spec.Key), sheets.Mod("damage", -state.damage))...)
	if state.lost {
		cell = spec.Worked(0, "lost, until it is restored")
	}
	cell.Set = func(value sheets.Value) error {
		most := full + sheets.Total(c.Effects.On(spec.Key))
		if value.Int() > most {
			return fmt.Errorf("cannot be above the full %d", most)
		}
		state.damage, state.lost = most-value.Int(), value.Int() == 0
		return nil
	}
	return cell
}

func (c *character) armorClass() sheets.Cell {
	spec := sheets.Whole("ac", "Armor Class").Abbreviated("AC").Explained("The torso stands for the body. Typing here changes the AC bonus.")
	parts := slices.Concat(c.protection(be67.Torso), []sheets.Part{sheets.Mod("Protect", c.round.protect)}, c.Effects.On("ac"))
	cell := spec.Worked(be67.UnarmoredAC, "10", parts...)
	was := cell.Int()
	cell.Set = func(value sheets.Value) error {
		c.acBonus += value.Int() - was
		return nil
	}
	return cell
}

func (c *character) allArmor() sheets.Cell {
	spec := sheets.Whole("armor.all", "All six zones")
	cell := spec.Worked(float64(c.zones[0].armor), "the same on every zone", c.Effects.On(spec.Key)...)
	if slices.ContainsFunc(c.zones[:], func(z zone) bool { return z.armor != c.zones[0].armor }) {
		cell = spec.Unknown("The zones differ.")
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

func (c *character) toHit() sheets.Cell {
	bonus := sheets.Mod("attack bonus", c.Effects.Modified("attack_bonus", c.attackBonus.N))
	return sheets.Whole("to_hit", "To hit").WithSign().Sum(bonus, append([]sheets.Part{c.mod("power")}, c.Effects.On("to_hit")...)...)
}

func (c *character) hitPoints() sheets.Pool {
	return sheets.Pool{Spec: hpSpec, Full: c.hp, Lost: &c.damage, LostAs: "damage", Effects: c.Effects}
}

func (c *character) funkPool() sheets.Pool {
	return sheets.Pool{Spec: sheets.Whole("funk", "Funk"), Full: c.funk, Lost: &c.funkSpent, LostAs: "spent", Effects: c.Effects}
}

func (c *character) initiative() sheets.Cell {
	spec := sheets.Whole("initiative", "Initiative")
	cell := spec.Unknown("Roll initiative to start a round.")
	if c.round.rolled.Known {
		parts := append([]sheets.Part{sheets.Mod("Protect", -c.round.protect)}, c.Effects.On("initiative")...)
		cell = spec.Worked(float64(c.round.rolled.N), fmt.Sprintf("rolled %d", c.round.rolled.N), parts...)
	}
	cell.Set = func(value sheets.Value) error {
		c.round.rolled = sheets.Some(value.Int() + c.round.protect - sheets.Total(c.Effects.On("initiative")))
		return nil
	}
	return cell
}

// tokensAt is what would be left at an initiative.
func (c *character) tokensAt(initiative number) int {
	left := sheets.Total(c.Effects.On("tokens")) - c.round.spent
	if initiative.Known {
		left += be67.Tokens(initiative.N)
	}
	return left
}

func (c *character) tokens() sheets.Cell {
	initiative, given, formula := c.initiative().Value.Maybe(), 0, "none until initiative is rolled"
	if initiative.Known {
		given = be67.Tokens(initiative.N)
		formula = fmt.Sprintf("%d for initiative %d", given, initiative.N)
	}
	cell := sheets.Whole("tokens", "Tokens").AtLeast(0).AtMost(1000).Worked(float64(given), formula, append(c.Effects.On("tokens"), sheets.Mod("spent", -c.round.spent))...)
	cell.Set = func(value sheets.Value) error {
		c.round.spent += c.tokensAt(initiative) - value.Int()
		return nil
	}
	return cell
}

func (c *character) atZero(name be67.Zone) bool {
	state := c.zone(name)
	touched := state.lost || state.damage > 0 || len(c.Effects) > 0 // or else it is at its maximum, which is never 0
	return touched && c.limbNow(name).Int() == 0
}

func (c *character) status() be67.Status {
	if c.StatusOverride != "" {
		return be67.Status(c.StatusOverride)
	}
	hurt := c.damage > 0 || slices.ContainsFunc(c.zones[:], func(z zone) bool { return z.damage > 0 })
	return be67.StatusOf(c.atZero, c.hitPoints().Empty(), hurt)
}

func (c *character) conditionNote() string {
	var lost []string
	for _, name := range be67.Zones() {
		if c.atZero(name) {
			lost = append(lost, spoken(name))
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
