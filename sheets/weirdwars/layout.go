package weirdwars

import (
	"muster/sheets"
	"muster/sheets/internal/rule"
)

func layout() sheets.Layout {
	return sheets.Layout{
		Header: []string{"rank", "specialty", "nation", "size", "kid"},
		Pinned: []string{"level", "xp_next", "skill_points_left"},
		Top: []sheets.Block{
			abilityTiles(),
			abilitiesForm,
			firstClassForm,
			combatTiles,
			sheets.Split{Left: []sheets.Block{bennies}, Right: []sheets.Block{hitPoints}},
		},
		Tabs: []sheets.Tab{
			{Title: "Weapons", Blocks: []sheets.Block{weaponsTable, flamethrowerForm}},
			{Title: "Skills", Blocks: []sheets.Block{skillsTable}},
			{Title: "Classes", Blocks: []sheets.Block{classesTable, careerForm, featsTable, medalsTable}},
			{
				Title: "Gear",
				Blocks: []sheets.Block{
					loadForm,
					sheets.GearTable(sheets.WeightSpec, "Nothing carried yet. Weapons have their own weights."),
				},
			},
			{Title: "Calculators", Blocks: []sheets.Block{sheets.Calculators{}}},
			{Title: "Effects", Blocks: sheets.CountersTab.Blocks},
			sheets.StoryTab,
		},
		Reference: func(*sheets.Document) []sheets.Chart { return []sheets.Chart{woundsChart, gunfireChart, bracingChart} },
	}
}

var abilityKeys = []string{"str", "dex", "con", "int", "wis", "cha"}

func abilityTiles() sheets.Tiles {
	var tiles sheets.Tiles
	for _, key := range abilityKeys {
		roll := &sheets.Button{Label: "Roll", Action: actionCheck, Args: sheets.Given{attrArg.Key: key}}
		tiles.Items = append(tiles.Items, sheets.Tile{Key: key, Sub: key + "_mod", Roll: roll})
	}
	return tiles
}

var rollAbilities = sheets.Button{Label: "Roll abilities", Action: actionRollAttributes}

// Abilities come before the class, since Con adds to its hit die.
var (
	abilitiesBlank = sheets.AnyBlank(abilityKeys...)
	abilitiesForm  = sheets.Form{
		Title:    "First: type the abilities above, or roll them",
		Building: true,
		While:    abilitiesBlank,
		Bar:      sheets.Bar{Buttons: []sheets.Button{rollAbilities}},
	}
	firstClassForm = sheets.Form{
		Title:    "Next: take a class, and roll its hit die",
		Building: true,
		While:    func(doc *sheets.Document) bool { return !abilitiesBlank(doc) && doc.Values().Get("level").Int() == 0 },
		Bar:      sheets.Bar{Buttons: []sheets.Button{{Label: "Take a class", Action: actionLevelUp, Pick: classArg.Key}}},
	}
)

func saveTile(kind string) sheets.Tile {
	return sheets.Tile{Key: kind, Roll: &sheets.Button{Label: "Roll", Action: actionSave, Args: sheets.Given{saveArg.Key: kind}}}
}

var combatTiles = sheets.Tiles{
	Small: true,
	Bar:   sheets.Bar{Inputs: []string{dcArg.Key}, Start: sheets.Given{dcArg.Key: "15"}},
	Items: []sheets.Tile{
		{Key: "ac"},
		{Key: "initiative", Roll: &sheets.Button{Label: "Roll", Action: actionRollInitiative}},
		{Key: "bab"},
		{Key: "melee"},
		{Key: "ranged"},
		saveTile("fort"),
		saveTile("ref"),
		saveTile("will"),
	},
}

var hitPoints = sheets.Track{
	Label: "Hit points",
	Now:   "hp_now",
	Max:   "hp",
	Note:  sheets.KeyStatus,
	Flags: []string{"clobbered", "stunned"},
	Bar: sheets.Bar{
		Inputs: []string{rule.Amount.Key},
		Buttons: []sheets.Button{
			{Label: "Damage", Action: actionDamage},
			{Label: "Heal", Action: actionHeal},
			{
				Label: "More",
				Menu: []sheets.Button{
					{Label: "Damage with PV, or not modern…", Action: actionDamage, Ask: true},
					{Label: "Save against being stunned…", Action: actionStun},
				},
			},
			{Label: "Shake it off", Action: actionShakeStun, Occasional: true},
			{Label: "End turn", Action: sheets.ActionTurn},
		},
	},
}

var bennies = sheets.Counters{
	Label: "Bennies",
	Key:   "bennies",
	Spend: sheets.Button{Label: "Cash in for 500 XP", Action: actionCashBennies},
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "+1", Action: actionAwardBennies},
		{Label: "Cash in", Action: actionCashBennies, Ask: true},
		{Label: "New session", Action: actionStartSession},
		{Label: "Level up", Action: actionLevelUp, Pick: classArg.Key, Occasional: true},
	}},
}

var weaponsTable = sheets.Table{
	List:  "weapons",
	Line:  "line",
	Empty: "No weapons yet. Equip one from the catalog, or add your own.",
	Ticks: sheets.AmmoTicks("magazine"),
	Brief: []string{"attack", "damage"},
	Columns: []sheets.Column{
		{Key: "name", Width: 2.6},
		{Key: "attack", Width: 0.9},
		{Key: "damage", Width: 1.1},
		{Key: "loaded", Width: 1},
		{Key: "reserve", Width: 1},
	},
	Details: []string{"range", "magazine", "feed", "ammo", "burst", "pv", "scope", "bonus", "weight", "automatic", "melee"},
	RowButtons: []sheets.Button{
		{Label: "Attack", Action: actionAttack},
		{Label: "Burst", Action: actionAttack, Args: sheets.Given{modeArg.Key: string(burst)}},
		{Label: "Reload", Action: actionReload},
	},
	Bar: sheets.Bar{
		Inputs:  []string{acArg.Key, rule.Modifier.Key, bracedArg.Key},
		Start:   sheets.Given{acArg.Key: "12"},
		Buttons: []sheets.Button{{Label: "Equip", Action: actionEquip, Pick: itemArg.Key}},
	},
}

var flamethrowerForm = sheets.Form{
	Title: "Flamethrower",
	Keys:  []string{"flamethrower.shots", "flamethrower.hp"},
	While: func(doc *sheets.Document) bool { return doc.Values().Get("flamethrower.carried").Value.Flag },
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "Flame", Action: actionFlame, Ask: true},
		{Label: "Hit the tank", Action: actionHitTank},
		{Label: "Refill", Action: actionRefill},
	}},
}

var skillsTable = sheets.Table{
	List:      "skills",
	Brief:     []string{"total"},
	BlankRows: 10,
	Empty:     "No skills yet. Add one, and pick it from the list.",
	Columns: []sheets.Column{
		{Key: "name", Width: 3},
		{Key: "ability", Width: 2},
		{Key: "ranks", Width: 0.9},
		{Key: "misc", Width: 0.9},
		{Key: "class_skill", Width: 0.7},
		{Key: "total", Width: 0.9},
	},
	RowButtons: []sheets.Button{{Label: "Roll", Action: actionCheck}},
	Bar: sheets.Bar{
		Inputs:  []string{dcArg.Key, rule.Modifier.Key},
		Start:   sheets.Given{dcArg.Key: "15"},
		Buttons: []sheets.Button{{Label: "Roll any", Action: actionCheck, Pick: skillArg.Key}},
	},
}

var classesTable = sheets.Table{
	List:      "classes",
	BlankRows: 2,
	Empty:     "No class yet. Level up to take one and roll its hit die, or add a row. Each further row is another class.",
	Columns: []sheets.Column{
		{Key: "name", Width: 3},
		{Key: "level", Width: 0.8},
		{Key: "hit_die", Width: 1, PaperOnly: true},
		{Key: "attack", Width: 1.75},
		{Key: "fort", Width: 1.35},
		{Key: "ref", Width: 1.35},
		{Key: "will", Width: 1.35},
		{Key: "skill_points", Width: 1.4, PaperOnly: true},
	},
	Details: []string{"hit_die", "skill_points"},
	Bar:     sheets.Bar{Buttons: []sheets.Button{{Label: "Level up", Action: actionLevelUp, Pick: classArg.Key}}},
}

var careerForm = sheets.Form{
	Title: "Career",
	Keys:  []string{"xp", "hp", "healing_bonus", "player"},
	Bar:   sheets.Bar{Buttons: []sheets.Button{rollAbilities}},
}

var featsTable = sheets.Table{
	List:      "feats",
	BlankRows: 3,
	Empty:     "No feats yet.",
	Columns:   []sheets.Column{{Key: "name", Width: 1}, {Key: "notes", Width: 2}},
}

var medalsTable = sheets.Table{
	List:      "medals",
	BlankRows: 2,
	Narrow:    true,
	Empty:     "No medals yet.",
	Columns:   []sheets.Column{{Key: "name", Width: 4}, {Key: "xp", Width: 1}},
	Bar:       sheets.Bar{Inputs: []string{rule.Modifier.Key}, Buttons: []sheets.Button{{Label: "Roll for a medal", Action: actionMedal}}},
}

var loadForm = sheets.Form{Title: "Load and armor", Keys: []string{"load", "max_load", "encumbrance", "armor", "flamethrower.carried"}}
