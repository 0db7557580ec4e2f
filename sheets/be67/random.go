package be67

import (
	"cmp"

	"muster/sheets"
)

// Nothing here is a rule of the game, and each number is marked as a suggestion.
var (
	firstNames = []string{"Bobbi", "Cleo", "Dutch", "Foxy", "Jet", "Lonnie", "Marlowe", "Rocco", "Sunshine", "Trixie", "Vic", "Zeke"}
	lastNames  = []string{"Blaze", "Calloway", "Deluxe", "Fontaine", "Hex", "Malone", "Moonbeam", "Rider", "Slade", "Valentine"}
	skillNames = []string{"Drive", "Fast talk", "First aid", "Hot-wire", "Kung fu", "Occult lore", "Play guitar", "Sneak", "Streetwise"}
	blades     = []string{"Switchblade", "Tire iron", "Bike chain", "Machete"}
	guns       = []struct {
		name, damage string
		magazine     int
	}{{"Snub revolver", "1d6", 6}, {"Sawn-off shotgun", "1d8", 2}, {"Army surplus pistol", "1d6", 7}}
)

// Randomize implements sheets.Character.
func (c *character) Randomize(r *sheets.Randomizer) {
	for _, score := range c.attributes() {
		sheets.Fill(r, score.Key, score.Base, sheets.Some(r.Roll(attributeRoll, score.Label)))
	}
	sheets.Fill(r, "name", &c.Name, r.FullName(firstNames, lastNames))
	sheets.Fill(r, "class", &c.class, sheets.One(r, "Class", c.book.ClassNames()))
	c.suggestForClass()
	hp := 0
	for range max(1, c.level) {
		hp += c.hitPointsFrom(r.Die(cmp.Or(c.hitDie.N, monsterHitDie), "Hit die"))
	}
	sheets.Fill(r, "hp", &c.hp, sheets.Some(hp))

	for _, name := range sheets.Several(r, "Skill", skillNames, 3+max(0, c.mod(c.attributes().Get("wits")).Amount)) {
		row := skill{name: name, dice: sheets.One(r, name, []string{"d6", "d8", "d10"}), target: sheets.Some(4)}
		row.Suggest("dice", "target")
		c.skills = append(c.skills, row)
	}
	gun := sheets.One(r, "Gun", guns)
	c.addWeapon(gun.name, gun.damage, gun.magazine)
	c.addWeapon(sheets.One(r, "Weapon", blades), "1d4", 0)
	c.gear = append(
		c.gear,
		sheets.SuggestedGear("Leather jacket", 1, 4),
		sheets.SuggestedGear("Lighter", 1, 0.1),
		sheets.SuggestedGear("Transistor radio", 1, 1),
	)
	for _, key := range []string{"armor.torso", "armor.left_arm", "armor.right_arm"} {
		if !r.Fixed(key) {
			sheets.Give(c, key, "1") // the jacket
		}
	}
}
