package be67

import (
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

const classesKey = "classes"

// The classes that have rules of their own.
const (
	cleric    = "Cleric"
	magicUser = "Magic-User"
	thief     = "Thief"
)

// classNumbers are those that a class suggests for each level.
type classNumbers struct {
	hitDie, attackBonus number
	saves               [5]number
	slots               [spellLevels]number
}

// classNumberSpecs is in the order of classNumbers.all.
var classNumberSpecs = slices.Concat([]sheets.Spec{hitDieSpec, attackBonusSpec}, saveSpecs[:], slotSpecs[:])

func (n *classNumbers) all() []*number {
	all := []*number{&n.hitDie, &n.attackBonus}
	for i := range n.saves {
		all = append(all, &n.saves[i])
	}
	for i := range n.slots {
		all = append(all, &n.slots[i])
	}
	return all
}

func (c *character) is(class string) bool { return sheets.SameName(c.class, class) }

func classCatalog(tables *be67.Tables) sheets.Catalog {
	classes := sheets.Catalog{
		Key:     classesKey,
		Label:   "Classes",
		Noun:    "class",
		Leveled: true,
		Caveat:  suggestedNote,
		Columns: []sheets.Spec{
			sheets.Text(sheets.KeyName, "Class"),
			sheets.Whole("level", "From level").AtLeast(1).AtMost(highestLevel).Or("1"),
			hitDieSpec,
			attackBonusSpec,
		},
	}
	classes.Columns = append(classes.Columns, saveSpecs[:]...)
	for _, row := range tables.Classes {
		classes.Standard = append(classes.Standard, classEntry(row))
	}
	return classes
}

// classEntry has a class's numbers under the keys that they have on a sheet.
func classEntry(row be67.ClassRow) sheets.Given {
	entry := sheets.Given{
		sheets.KeyName: row.Class,
		"level":        strconv.Itoa(row.FromLevel),
		"hit_die":      strconv.Itoa(row.HitDie),
		"attack_bonus": strconv.Itoa(row.AttackBonus),
	}
	for i, save := range saveSpecs {
		entry[save.Key] = strconv.Itoa(row.Saves[i])
	}
	return entry
}

// suggestForClass offers the numbers of each step up to the character's level, so that the latest stand.
func (c *character) suggestForClass() {
	var steps []sheets.Given
	row, known := c.book.Class(c.class, c.level)
	if known {
		steps = append(steps, classEntry(row))
	}
	fromLevel := func(entry sheets.Given) int {
		level, _ := strconv.Atoi(entry["level"]) // a blank is the first level
		return max(1, level)
	}
	for _, own := range c.House().Entries[classesKey] {
		if sheets.SameName(own[sheets.KeyName], c.class) && fromLevel(own) <= max(1, c.level) {
			steps = append(steps, own)
		}
	}
	slices.SortStableFunc(steps, func(a, b sheets.Given) int { return fromLevel(a) - fromLevel(b) })
	for _, step := range steps {
		for _, spec := range classNumberSpecs {
			if step[spec.Key] != "" {
				sheets.Offer(c, spec.Key, step[spec.Key])
			}
		}
	}
	c.offerAttacks(max(1, row.Attacks))
	c.suggestSlots()
}

// suggestSlots also takes away those that an earlier class or level had suggested.
func (c *character) suggestSlots() {
	slots := c.book.Slots(c.class, c.level)
	for i := range c.slots {
		var offered number
		if i < len(slots) && slots[i] > 0 {
			offered = sheets.Some(slots[i])
		}
		c.offer(slotSpecs[i].Key, &c.slots[i], offered)
	}
}

// offerAttacks takes one attack as the blank value, which bears no mark.
func (c *character) offerAttacks(attacks int) {
	if c.attacks != 1 && !c.IsSuggested(attacksSpec.Key) {
		return
	}
	c.attacks = attacks
	c.mark(attacksSpec.Key, attacks != 1)
}

// offer is sheets.Offer for a number that may be offered a blank.
func (c *character) offer(key string, field *number, value number) {
	if !field.Known || c.IsSuggested(key) {
		*field = value
		c.mark(key, value.Known)
	}
}

func (c *character) mark(key string, isSuggestion bool) {
	if isSuggestion {
		c.Suggest(key)
	} else {
		c.Confirm(key)
	}
}

// followLevel offers the numbers for a new level. A sheet with no class has none, unless it has been given a monster's.
func (c *character) followLevel() {
	c.suggestForClass()
	isSuggested := func(save sheets.Spec) bool { return c.IsSuggested(save.Key) }
	if c.class == "" && c.RulesLevel() > 0 && slices.ContainsFunc(saveSpecs[:], isSuggested) {
		c.suggestForMonster()
	}
}

func (c *character) suggestForMonster() {
	row := c.book.Monster(c.level)
	c.offer(attackBonusSpec.Key, &c.attackBonus, sheets.Some(row.AttackBonus))
	for i, save := range row.Saves {
		c.offer(saveSpecs[i].Key, &c.saves[i], sheets.Some(save))
	}
}

// UpdateRules offers an older sheet what the class tables, or a monster's hit dice, now give.
func (c *character) UpdateRules() []string {
	numbers, attacks := c.classNumbers, c.attacks
	source := "class and level"
	if c.class != "" {
		c.suggestForClass()
	} else if c.hp.Known || c.level != 1 || c.acBonus != 0 { // a blank sheet is not yet a monster
		c.suggestForMonster()
		source = "hit dice"
	}
	if c.classNumbers == numbers && c.attacks == attacks {
		return nil
	}
	return []string{c.who() + " gets " + describeGains(numbers, c.classNumbers, attacks, c.attacks) + ", by " + source + "."}
}
