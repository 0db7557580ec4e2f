package mwwg

import "muster/sheets"

func layout() sheets.Layout {
	return sheets.Layout{
		Header: []string{"type", "player", "budget"},
		Pinned: []string{"points_left", "enc"},
		Top:    []sheets.Block{tiles(), health},
		Tabs: []sheets.Tab{
			{Title: "Guns and skills", Blocks: []sheets.Block{weaponsTable, skillsTable}},
			{Title: "Traits and gear", Blocks: []sheets.Block{traitsTable, sheets.GearTable(encSpec, "Nothing carried yet."), carryingForm, pricesForm}},
			sheets.TimeTab,
			sheets.NotesTab,
		},
		Reference: func(*sheets.Document) []sheets.Chart { return []sheets.Chart{shootingChart, oddsChart()} },
	}
}

func tiles() sheets.Tiles {
	var items []sheets.Tile
	for _, key := range []string{"str", "dex", "looks", "macho", "health"} {
		items = append(items, sheets.Tile{Key: key, Roll: &sheets.Button{Label: "Roll", Action: "check", Args: sheets.Given{"attr": key}}})
	}
	return sheets.Tiles{Items: append(items, sheets.Tile{Key: "points_left"}, sheets.Tile{Key: "enc"})}
}

var health = sheets.Track{
	Label: "Health", Now: "health_now", Max: "health", Note: sheets.KeyStatus, Flags: []string{"stunned"},
	Bar: sheets.Bar{Inputs: []string{"amount"}, Buttons: []sheets.Button{
		{Label: "Damage", Action: "damage"},
		{Label: "Non-lethal", Action: "damage", Args: sheets.Given{"non_lethal": "true"}},
		{Label: "Heal", Action: "heal"},
		{Label: "Macho Attack", Action: "macho_attack"},
		{Label: "End turn", Action: "turn"},
	}},
}

// special is a kind of shot, offered only for the guns that can make it.
func special(label string, args sheets.Given) sheets.Button {
	return sheets.Button{Label: label, Action: "fire", Args: args, Occasional: true}
}

var trickShots = []sheets.Button{
	{Label: "Two guns", Action: "fire_two"},
	{Label: "Macho Attack", Action: "macho_attack"},
	special("Both barrels", sheets.Given{"both": "true"}),
	special("Heat-seeking missile, at a vehicle", sheets.Given{"missile": "heat_seeking", "vehicle": "true"}),
	special("Napalm missile", sheets.Given{"missile": "napalm"}),
	special("Smart missile", sheets.Given{"missile": "smart"}),
	special("Blessed missile, at the demonic", sheets.Given{"missile": "blessed", "demonic": "true"}),
	{Label: "Recharge in the sun…", Action: "recharge", Occasional: true},
	{Label: "Any other shot…", Action: "fire", Ask: true},
}

var weaponsTable = sheets.Table{
	List: "weapons", Line: "rule", Empty: "A macho woman without guns? Open the catalog.",
	Ticks: sheets.AmmoTicks("clip"), Brief: []string{"damage", "rate", "clip"},
	Columns: []sheets.Column{
		{Key: "name", Width: 2.8}, {Key: "damage", Width: 1.15}, {Key: "rate", Width: 0.8},
		{Key: "clip", Width: 0.85}, {Key: "loaded", Width: 1}, {Key: "reserve", Width: 1},
	},
	Details:    []string{"size", "harm", "two_guns", "special", "enc", "aim", "macho", "ammo", "group", "rule", "belt", "vehicle"},
	RowButtons: []sheets.Button{{Label: "Fire", Action: "fire"}, {Label: "More", Menu: trickShots}, {Label: "Reload", Action: "reload"}},
	Bar:        sheets.Bar{Inputs: []string{"shots", "modifier", "aim"}, Buttons: []sheets.Button{{Label: "Catalog", Action: "equip", Pick: "item"}}},
}

var skillsTable = sheets.Table{
	List: "skills", Brief: []string{"target"}, BlankRows: 10, Empty: "No skills yet. Add one, and pick it from the list.",
	Columns: []sheets.Column{
		{Key: "name", Width: 3.6}, {Key: "attribute", Width: 1.7}, {Key: "level", Width: 0.8}, {Key: "points", Width: 0.8},
		{Key: "target", Width: 0.8}, {Key: "chance", Width: 1.2, PaperOnly: true},
	},
	Details:    []string{"cost"},
	RowButtons: []sheets.Button{{Label: "Roll", Action: "check"}},
	Bar:        sheets.Bar{Inputs: []string{"modifier"}},
}

var traitsTable = sheets.Table{
	List: "traits", Narrow: true, Empty: "None yet. An advantage costs points, and a disadvantage has a negative cost.",
	Columns: []sheets.Column{{Key: "name", Width: 4}, {Key: "cost", Width: 1}},
}

var carryingForm = sheets.Form{Title: "Armor and Enc", Keys: []string{"armor", "enc_limit", "vehicle_enc"}}

var pricesForm = sheets.Form{Title: "Prices, in points", Keys: []string{"house.attribute_cost", "house.skill_cost"}, Settings: true}
