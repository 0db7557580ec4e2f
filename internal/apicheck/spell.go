package main

import (
	"fmt"
	"go/types"
	"strings"
)

// spell writes a type much as types.TypeString does, but without the names of
// parameters, type parameters and aliases, which can change and break nothing.
func (d *description) spell(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Pointer:
		return "*" + d.spell(typ.Elem())
	case *types.Slice:
		return "[]" + d.spell(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), d.spell(typ.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", d.spell(typ.Key()), d.spell(typ.Elem()))
	case *types.Signature:
		return "func" + d.spellSignature(typ)
	case *types.Interface:
		return d.spellInterface(typ)
	case *types.TypeParam:
		return fmt.Sprintf("$%d", typ.Index()+1)
	case *types.Named:
		return d.spellNamed(typ)
	default:
		return types.TypeString(typ, types.RelativeTo(d.pkg))
	}
}

func (d *description) spellNamed(typ *types.Named) string {
	name := typ.Obj().Name()
	if pkg := typ.Obj().Pkg(); pkg != nil && pkg != d.pkg {
		name = pkg.Path() + "." + name
	}
	var args []string
	for arg := range typ.TypeArgs().Types() {
		args = append(args, d.spell(arg))
	}
	return name + inBrackets(args)
}

func (d *description) spellSignature(signature *types.Signature) string {
	params, results := d.spellEach(signature.Params()), d.spellEach(signature.Results())
	if signature.Variadic() {
		last := len(params) - 1
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := d.spellTypeParams(signature.TypeParams()) + "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	default:
		return text + " (" + strings.Join(results, ", ") + ")"
	}
}

func (d *description) spellEach(variables *types.Tuple) []string {
	var spelled []string
	for variable := range variables.Variables() {
		spelled = append(spelled, d.spell(variable.Type()))
	}
	return spelled
}

func (d *description) spellTypeParams(params *types.TypeParamList) string {
	var spelled []string
	for param := range params.TypeParams() {
		spelled = append(spelled, d.spell(param)+" "+d.spell(param.Constraint()))
	}
	return inBrackets(spelled)
}

func (d *description) spellInterface(iface *types.Interface) string {
	if iface.Empty() {
		return "any"
	}
	var parts []string
	if !iface.IsMethodSet() { // a constraint, such as int | float64
		for embedded := range iface.EmbeddedTypes() {
			parts = append(parts, d.spell(embedded))
		}
	}
	for method := range iface.Methods() {
		if method.Exported() {
			parts = append(parts, method.Name()+d.spellSignature(method.Signature()))
		}
	}
	if hasUnexportedMethod(iface) {
		parts = append(parts, "unexported methods")
	}
	return "interface{ " + strings.Join(parts, "; ") + " }"
}

func inBrackets(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "[" + strings.Join(items, ", ") + "]"
}
