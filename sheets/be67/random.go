package be67

import (
	"strconv"

	"muster/sheets"
	"muster/sheets/internal/build"
)

// Nothing here is a rule of the game, and each number is marked as a suggestion.
var (
	firstNames = []string{"Bobbi", "Cleo", "Dutch", "Foxy", "Jet", "Lonnie", "Marlowe", "Rocco", "Sunshine", "Trixie", "Vic", "Zeke"}
	lastNames  = []string{"Blaze", "Calloway", "Deluxe", "Fontaine", "Hex", "Malone", "Moonbeam", "Rider", "Slade", "Valentine"}
)

// Randomize implements sheets.Character.
func (c *character) Randomize(r *sheets.Randomizer) {
	for _, score := range c.attributes() {
		sheets.Fill(r, score.Key, score.Base, sheets.Some(r.Roll(attributeRoll, score.Label)))
	}
	sheets.Fill(r, "name", &c.Name, r.FullName(firstNames, lastNames))
	sheets.Fill(r, "class", &c.class, sheets.One(r, "Class", c.book.classes(c.House())).Label)
	c.matchLevelAndXP(r)
	c.suggestForClass()
	if !r.Fixed(hpSpec.Key) {
		_, err := c.rollEveryLevel(r.Dice)
		r.Check(err)
	}
	if c.class == "" {
		c.suggestForMonster()
	}
	c.pickSkills(r)
	c.pickKit(r)
	for level := 1; level <= spellLevels; level++ {
		c.pickSpells(r, level)
	}
}

func (c *character) matchLevelAndXP(r *sheets.Randomizer) {
	if career, known := c.book.Career(c.class); known {
		sheets.Fill(r, "xp", &c.xp, career.XPFor(c.level))
	}
	for !r.Fixed("level") && c.level < highestLevel && c.hasEarnedALevel() {
		c.level++
	}
}

func (c *character) pickSkills(r *sheets.Randomizer) {
	for _, name := range sheets.Several(r, "Skill", c.NamesOffered("skills"), 3+max(0, c.mod(c.attributes().Get("wits")).Amount)) {
		if !r.Check(c.AddRow("skills", name.Label)) {
			return
		}
		row := &c.skills[len(c.skills)-1]
		sheets.Offer(row, "dice", sheets.One(r, name.Label, []string{"d6", "d8", "d10"}))
		sheets.Offer(row, "target", "4")
	}
}

// pickKit also adds a weapon and an item from the table's book, if it has any.
func (c *character) pickKit(r *sheets.Randomizer) {
	_, err := c.AddKit(sheets.One(r, "Kit", c.KitsOffered()).Label)
	r.Check(err)
	for _, list := range []string{"weapons", "gear"} {
		if own := c.House().Entries[list]; len(own) > 0 {
			r.Check(c.AddRow(list, sheets.One(r, sheets.Spoken(list), own)[sheets.KeyName]))
		}
	}
}

// pickSpells fills the slots of a level. With too few spells to pick from, it prepares some more than once.
func (c *character) pickSpells(r *sheets.Randomizer, level int) {
	slots := c.slotsAt(level)
	if slots == 0 {
		return
	}
	names := sheets.Several(r, "Spell", c.spellNames(level), slots)
	for i, name := range names {
		if !r.Check(c.AddRow(build.KeySpells, name)) {
			return
		}
		row := &c.spells[len(c.spells)-1]
		row.prepared = slots / len(names)
		if i < slots%len(names) {
			row.prepared++
		}
	}
}

// spellNames lists the table's own spells of a level, and then the standard ones that suit the class.
func (c *character) spellNames(level int) (names []string) {
	for _, own := range c.House().Entries[build.KeySpells] {
		if sheets.NameOr(own["level"], "1") == strconv.Itoa(level) {
			names = append(names, own[sheets.KeyName])
		}
	}
	for _, standard := range standardSpells() {
		if standard.Level == level && c.mayLearn(standard.Name) && c.House().Entry(build.KeySpells, standard.Name) == nil {
			names = append(names, standard.Name)
		}
	}
	return names
}
