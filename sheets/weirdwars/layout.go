package weirdwars

import "muster/sheets"

func layout() sheets.Layout {
	return sheets.Layout{
		Header: []string{"rank", "specialty", "nation", "size", "kid"},
		Pinned: []string{"level", "xp_next", "skill_points_left"},
		Top:    []sheets.Block{abilityTiles(), abilitiesForm, firstClassForm, combatTiles, sheets.Split{Left: []sheets.Block{bennies}, Right: []sheets.Block{hitPoints}}},
		Tabs: []sheets.Tab{
			{Title: "Weapons", Blocks: []sheets.Block{weaponsTable, flamethrowerForm}},
			{Title: "Skills", Blocks: []sheets.Block{skillsTable}},
			{Title: "Classes", Blocks: []sheets.Block{classesTable, careerForm, featsTable, medalsTable}},
			{Title: "Gear", Blocks: []sheets.Block{loadForm, sheets.GearTable(sheets.WeightSpec, "Nothing carried yet. Weapons have their own weights.")}},
			{Title: "Calculators", Blocks: []sheets.Block{sheets.Calculators{}}},
			{Title: "Effects", Blocks: sheets.TimeTab.Blocks},
			sheets.NotesTab,
		},
		Reference: func(*sheets.Document) []sheets.Chart { return []sheets.Chart{woundsChart, gunfireChart, bracingChart} },
	}
}

var abilityKeys = []string{"str", "dex", "con", "int", "wis", "cha"}

func abilityTiles() sheets.Tiles {
	var tiles sheets.Tiles
	for _, key := range abilityKeys {
		roll := &sheets.Button{Label: "Roll", Action: "check", Args: sheets.Given{"attr": key}}
		tiles.Items = append(tiles.Items, sheets.Tile{Key: key, Sub: key + "_mod", Roll: roll})
	}
	return tiles
}

var rollAbilities = sheets.Button{Label: "Roll abilities", Action: "roll_attributes"}

// Abilities come before the class, since Con adds to its hit die.
var (
	abilitiesBlank = sheets.AnyBlank(abilityKeys...)
	abilitiesForm  = sheets.Form{
		Title: "First: type the abilities above, or roll them", Building: true, While: abilitiesBlank,
		Bar: sheets.Bar{Buttons: []sheets.Button{rollAbilities}},
	}
	firstClassForm = sheets.Form{
		Title: "Next: take a class, and roll its hit die", Building: true,
		While: func(doc *sheets.Document) bool { return !abilitiesBlank(doc) && doc.Values().Get("level").Int() == 0 },
		Bar:   sheets.Bar{Buttons: []sheets.Button{{Label: "Take a class", Action: "level_up", Pick: "class"}}},
	}
)

func saveTile(kind string) sheets.Tile {
	return sheets.Tile{Key: kind, Roll: &sheets.Button{Label: "Roll", Action: "save", Args: sheets.Given{"kind": kind}}}
}

var combatTiles = sheets.Tiles{
	Small: true, Bar: sheets.Bar{Inputs: []string{"dc"}, Start: sheets.Given{"dc": "15"}},
	Items: []sheets.Tile{
		{Key: "ac"}, {Key: "initiative", Roll: &sheets.Button{Label: "Roll", Action: "roll_initiative"}}, {Key: "bab"}, {Key: "melee"}, {Key: "ranged"},
		saveTile("fort"), saveTile("ref"), saveTile("will"),
	},
}

var hitPoints = sheets.Track{
	Label: "Hit points", Now: "hp_now", Max: "hp", Note: sheets.KeyStatus, Flags: []string{"clobbered", "stunned"},
	Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{
		{Label: "Damage", Action: "damage"},
		{Label: "Heal", Action: "heal"},
		{Label: "More", Menu: []sheets.Button{
			{Label: "Damage with PV, or not modern…", Action: "damage", Ask: true},
			{Label: "Save against being stunned…", Action: "stun"},
		}},
		{Label: "Shake it off", Action: "shake_stun", Occasional: true},
		{Label: "End turn", Action: "turn"},
	}},
}

var bennies = sheets.Counters{
	Label: "Bennies", Key: "bennies", Spend: sheets.Button{Label: "Cash in for 500 XP", Action: "cash_bennies"},
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "+1", Action: "award_bennies"},
		{Label: "Cash in", Action: "cash_bennies", Ask: true},
		{Label: "New session", Action: "start_session"},
		{Label: "Level up", Action: "level_up", Pick: "class", Occasional: true},
	}},
}

var weaponsTable = sheets.Table{
	List: "weapons", Line: "line", Empty: "No weapons yet. Equip one from the catalog, or add your own.",
	Ticks: sheets.AmmoTicks("magazine"), Brief: []string{"attack", "damage"},
	Columns: []sheets.Column{{Key: "name", Width: 2.6}, {Key: "attack", Width: 0.9}, {Key: "damage", Width: 1.1}, {Key: "loaded", Width: 1}, {Key: "reserve", Width: 1}},
	Details: []string{"range", "magazine", "feed", "ammo", "burst", "pv", "scope", "bonus", "weight", "automatic", "melee"},
	RowButtons: []sheets.Button{
		{Label: "Attack", Action: "attack"},
		{Label: "Burst", Action: "attack", Args: sheets.Given{"mode": burst}},
		{Label: "Reload", Action: "reload"},
	},
	Bar: sheets.Bar{
		Inputs: []string{"ac", "modifier", "braced"}, Start: sheets.Given{"ac": "12"},
		Buttons: []sheets.Button{{Label: "Equip", Action: "equip", Pick: "item"}},
	},
}

var flamethrowerForm = sheets.Form{
	Title: "Flamethrower", Keys: []string{"flamethrower.shots", "flamethrower.hp"},
	While: func(doc *sheets.Document) bool { return doc.Values().Get("flamethrower.carried").Value.Flag },
	Bar: sheets.Bar{Buttons: []sheets.Button{
		{Label: "Flame", Action: "flame", Ask: true}, {Label: "Hit the tank", Action: "hit_tank"}, {Label: "Refill", Action: "refill"},
	}},
}

var skillsTable = sheets.Table{
	List: "skills", Brief: []string{"total"}, BlankRows: 10, Empty: "No skills yet. Add one, and pick it from the list.",
	Columns: []sheets.Column{
		{Key: "name", Width: 3}, {Key: "ability", Width: 2}, {Key: "ranks", Width: 0.9}, {Key: "misc", Width: 0.9},
		{Key: "class_skill", Width: 0.7}, {Key: "total", Width: 0.9},
	},
	RowButtons: []sheets.Button{{Label: "Roll", Action: "check"}},
	Bar:        sheets.Bar{Inputs: []string{"dc", "modifier"}, Start: sheets.Given{"dc": "15"}, Buttons: []sheets.Button{{Label: "Roll any", Action: "check", Pick: "skill"}}},
}

var classesTable = sheets.Table{
	List: "classes", BlankRows: 2, Empty: "No class yet. Level up to take one and roll its hit die, or add a row. Each further row is another class.",
	Columns: []sheets.Column{
		{Key: "name", Width: 3}, {Key: "level", Width: 0.8}, {Key: "hit_die", Width: 1, PaperOnly: true}, {Key: "attack", Width: 1.75},
		{Key: "fort", Width: 1.35}, {Key: "ref", Width: 1.35}, {Key: "will", Width: 1.35}, {Key: "skill_points", Width: 1.4, PaperOnly: true},
	},
	Details: []string{"hit_die", "skill_points"},
	Bar:     sheets.Bar{Buttons: []sheets.Button{{Label: "Level up", Action: "level_up", Pick: "class"}}},
}

var careerForm = sheets.Form{
	Title: "Career", Keys: []string{"xp", "hp", "healing_bonus", "player"},
	Bar: sheets.Bar{Buttons: []sheets.Button{rollAbilities}},
}

var featsTable = sheets.Table{List: "feats", BlankRows: 3, Empty: "No feats yet.", Columns: []sheets.Column{{Key: "name", Width: 1}, {Key: "notes", Width: 2}}}

var medalsTable = sheets.Table{
	List: "medals", BlankRows: 2, Narrow: true, Empty: "No medals yet.", Columns: []sheets.Column{{Key: "name", Width: 4}, {Key: "xp", Width: 1}},
	Bar: sheets.Bar{Inputs: []string{"modifier"}, Buttons: []sheets.Button{{Label: "Roll for a medal", Action: "medal"}}},
}

var loadForm = sheets.Form{Title: "Load and armor", Keys: []string{"load", "max_load", "encumbrance", "armor", "flamethrower.carried"}}
