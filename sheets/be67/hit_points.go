package be67

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/be67"
	"muster/rules/dice"
	"muster/sheets"
)

// A monster's hit die and damage are in the host game's book, so these are suggestions.
const (
	monsterHitDie = 8
	monsterDamage = "1d6"
)

func (c *character) conModifier() int { return c.mod(c.attributes().Get("con")).Amount }

// fixedHitPoints is what a level gives with no roll. It reports false for a level that rolls a hit die.
func (c *character) fixedHitPoints(level int) (int, bool) {
	career, known := c.book.Career(c.class)
	return career.FixedHP, known && level > be67.LastRolledLevel
}

func rolledGain(level, face, con int) levelGain {
	return levelGain{level: level, rolled: sheets.Some(face), con: sheets.Some(con), hp: max(1, face+con)}
}

// rollEveryLevel replaces the hit points, and what the record says of them. It returns the faces of the hit dice.
func (c *character) rollEveryLevel(roller *dice.Roller) ([]int, error) {
	if !c.hitDie.Known {
		c.offer(hitDieSpec.Key, &c.hitDie, sheets.Some(monsterHitDie))
	}
	levels := max(1, c.level)
	rolledLevels := levels
	fixed, hasFixed := c.fixedHitPoints(levels)
	if hasFixed {
		rolledLevels = be67.LastRolledLevel
	}
	faces, err := roller.Together("Hit dice", slices.Repeat([]int{c.hitDie.N}, rolledLevels)...)
	if err != nil {
		return nil, err
	}
	con := c.conModifier()
	c.hp, c.levels = sheets.Some(0), nil
	for i := range levels {
		gain := levelGain{level: i + 1, hp: fixed}
		if i < len(faces) {
			gain = rolledGain(i+1, faces[i], con)
		}
		c.hp.N += gain.hp
		if c.class != "" && c.level > 0 { // a monster's hit dice are not levels that it has taken
			c.levels = append(c.levels, gain)
		}
	}
	return faces, nil
}

func (c *character) rollHitPoints(p *sheets.Play) error {
	faces, err := c.rollEveryLevel(p.Dice)
	if err != nil {
		return err
	}
	if c.class == "" {
		c.equipMonster()
	}
	p.Say("%s has %s, from %s.", c.who(), sheets.Count(c.hp.N, "hit point"), c.describeHitDice(faces))
	p.Report("hp", sheets.WholeValue(c.hp.N))
	return nil
}

// describeHitDice reads as "3d4 (1, 4, 2), with Con +1 on each".
func (c *character) describeHitDice(faces []int) string {
	shown := make([]string, len(faces))
	for i, face := range faces {
		shown[i] = strconv.Itoa(face)
	}
	text := fmt.Sprintf("%dd%d (%s)", len(faces), c.hitDie.N, strings.Join(shown, ", "))
	con := c.conModifier()
	if con != 0 {
		text += ", with Con " + sheets.Signed(con) + " on each"
	}
	if slices.Min(faces)+con < 1 {
		text += " but at least 1"
	}
	if fixed, hasFixed := c.fixedHitPoints(c.level); hasFixed {
		text += fmt.Sprintf(", and %d for each level past %d", fixed, be67.LastRolledLevel)
	}
	return text
}

func (c *character) equipMonster() {
	if c.RulesLevel() > 0 {
		c.suggestForMonster()
	}
	if len(c.weapons) == 0 {
		attack := weapon{Weapon: sheets.Weapon{Name: "Attack"}, damage: monsterDamage}
		attack.Suggest("damage")
		c.weapons = append(c.weapons, attack)
	}
}
