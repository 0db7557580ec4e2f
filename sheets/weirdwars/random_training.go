package weirdwars

// A training is what a random character of a class is given. None of it is a
// rule: the class skills, feats and kit are in the book.
type training struct {
	rank, specialty, kit string
	ability              string // the score that it raises
	// The most useful of each comes first.
	feats, skills, spells []string
}

var trainings = map[string]training{
	"Grunt": {
		rank:      "Private",
		specialty: "Rifleman",
		kit:       "Rifleman",
		ability:   "dex",
		feats:     []string{"Point Blank Shot", "Weapon Focus"},
		skills:    []string{"Spot", "Climb", "Hide", "Listen", "Jump", "Swim", "Drive"},
	},
	"Medic": {
		rank:      "Private",
		specialty: "Aidman",
		kit:       "Aidman",
		ability:   "wis",
		feats:     []string{"Skill Focus"},
		skills:    []string{"Heal", "Concentration", "Spot", "Drive", "Listen", "Sense Motive"},
	},
	"Officer": {
		rank:      "Lieutenant",
		specialty: "Platoon leader",
		kit:       "Officer",
		ability:   "cha",
		feats:     []string{"Iron Will", "Command"},
		skills:    []string{"Diplomacy", "Artillery", "Intimidate", "Spot", "Sense Motive", "Bluff"},
	},
	"Resistance Fighter": {
		rank:      "Partisan",
		specialty: "Saboteur",
		kit:       "Partisan",
		ability:   "dex",
		feats:     []string{"Dodge"},
		skills:    []string{"Hide", "Move Silently", "Disguise", "Bluff", "Disable Device", "Forgery", "Open Lock", "Gather Information"},
	},
	"Scout": {
		rank:      "Private",
		specialty: "Sniper",
		kit:       "Sniper",
		ability:   "dex",
		feats:     []string{"Alertness"},
		skills:    []string{"Spot", "Hide", "Move Silently", "Listen", "Wilderness Lore", "Intuit Direction", "Search"},
	},
	"Chaplain": {
		rank:      "Captain",
		specialty: "Padre",
		kit:       "Occultist",
		ability:   "wis",
		feats:     []string{"Iron Will"},
		skills:    []string{"Concentration", "Heal", "Knowledge (religion)", "Diplomacy", "Spellcraft"},
		spells:    []string{"Cure Light Wounds", "Bless"},
	},
	"Adept": {
		rank:      "Civilian",
		specialty: "Occult adviser",
		kit:       "Occultist",
		ability:   "int",
		feats:     []string{"Skill Focus"},
		skills:    []string{"Spellcraft", "Knowledge (occult)", "Concentration", "Decipher Script"},
		spells:    []string{"Magic Missile", "Sleep"},
	},
	"Blood Mage": {
		rank:      "Civilian",
		specialty: "Rune caster",
		kit:       "Occultist",
		ability:   "int",
		feats:     []string{"Toughness"},
		skills:    []string{"Concentration", "Spellcraft", "Knowledge (occult)", "Intimidate"},
		spells:    []string{"Magic Missile", "Shield"},
	},
}
