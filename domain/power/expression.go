package power

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/containers"
	"cel.dev/cel-go/common/cost"
	celenv "cel.dev/cel-go/common/env"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"affray/domain/input"
)

// The limits of an expression. With no macros it has no loops, so its cost is known before it runs.
const (
	maxLength = 200
	maxCost   = 2000
	maxAmount = 100
)

// expression is an amount or a condition. One with no program is the number in fixed.
type expression struct {
	fixed     int
	text      string
	program   cel.Program
	variables map[string]*variable
	// unchanged makes it read traits as the sheet has them, so that two effects on traits cannot feed each other.
	unchanged                            bool
	readsDerived, readsUser, readsTarget bool
}

var baseEnv = sync.OnceValue(func() *cel.Env {
	standard := cel.StdLib(cel.StdLibSubset(&celenv.LibrarySubset{
		DisableMacros: true, ExcludeFunctions: []*celenv.Function{{Name: operators.Divide}},
	}))
	division := cel.Function(operators.Divide, cel.Overload("floor_divide", []*cel.Type{cel.IntType, cel.IntType}, cel.IntType, cel.BinaryBinding(floorDivide)))
	env, err := cel.NewCustomEnv(standard, division, extreme("min", -1), extreme("max", 1))
	if err != nil {
		panic(err)
	}
	return env
})

// floorDivide rounds down, as the games do. CEL's own division rounds a negative quotient up, towards zero.
func floorDivide(dividend, divisor ref.Val) ref.Val {
	a, _ := dividend.(types.Int)
	b, _ := divisor.(types.Int)
	result := a.Divide(b)
	if quotient, ok := result.(types.Int); ok && a%b != 0 && (a < 0) != (b < 0) {
		return quotient - 1
	}
	return result
}

// extreme declares min or max, of two to four whole numbers.
func extreme(name string, sign int) cel.EnvOption {
	call := func(args ...ref.Val) ref.Val {
		best, _ := args[0].(types.Int)
		for _, arg := range args[1:] {
			if n, _ := arg.(types.Int); cmp.Compare(n, best) == sign {
				best = n
			}
		}
		return best
	}
	var overloads []cel.FunctionOpt
	for n := 2; n <= 4; n++ {
		overloads = append(overloads, cel.Overload(name+strconv.Itoa(n), slices.Repeat([]*cel.Type{cel.IntType}, n), cel.IntType, cel.FunctionBinding(call)))
	}
	return cel.Function(name, overloads...)
}

// amount reads a whole number or an expression. It returns nil for one that is left out or has a fault.
func (c *compiler) amount(at string, value any) *expression {
	if text, ok := value.(string); ok && strings.TrimSpace(text) != "" {
		return c.compile(at, text, cel.IntType)
	}
	var d struct {
		Amount int `json:"amount" validate:"min=-100,max=100"`
	}
	if _, isNumber := value.(input.Number); isNumber {
		c.Field(at, value, &d, "amount")
		return &expression{fixed: d.Amount}
	}
	if value != nil {
		c.Fault(at, `must be a whole number, or an expression in quotes such as "successes + 1"`)
	}
	return nil
}

// condition reads an expression that is true or false, or returns nil for "".
func (c *compiler) condition(at, text string) *expression { return c.compile(at, text, cel.BoolType) }

var typeWords = map[string]string{"int": "a whole number", "bool": "true or false", "string": "a word in quotes", "double": "a fraction"}

func (c *compiler) compile(at, text string, want *cel.Type) *expression {
	if text == "" || !c.Spend(at, "expression") {
		return nil
	}
	if length := utf8.RuneCountInString(text); length > maxLength {
		c.Fault(at, "has %d characters, and the limit for an expression is %d", length, maxLength)
		return nil
	}
	parsed, issues := baseEnv().Parse(text)
	if c.faultOf(at, issues) {
		return nil
	}
	e, faults := &expression{text: text, variables: map[string]*variable{}}, c.Faults()
	if c.findNames(at, e, parsed.NativeRep().Expr()); c.Faults() > faults {
		return nil
	}
	var declarations []cel.EnvOption
	for name, v := range e.variables {
		declarations = append(declarations, cel.Variable(name, v.celType))
	}
	env, err := baseEnv().Extend(declarations...)
	if err != nil {
		c.Fault(at, "cannot be compiled: %v", err)
		return nil
	}
	checked, issues := env.Check(parsed)
	if c.faultOf(at, issues) {
		return nil
	}
	if got := checked.OutputType(); !got.IsExactType(want) {
		c.Fault(at, "must give %s, and gives %s", typeWords[want.String()], cmp.Or(typeWords[got.String()], "something else"))
		return nil
	}
	if estimate, err := env.EstimateCost(checked, shortWords{}); err != nil || estimate.Max > maxCost {
		c.Fault(at, "is too much work for one expression")
		return nil
	}
	if e.program, err = env.Program(checked); err != nil {
		c.Fault(at, "cannot be compiled: %v", err)
		return nil
	}
	return e
}

func (c *compiler) faultOf(at string, issues *cel.Issues) bool {
	if issues.Err() == nil {
		return false
	}
	first := issues.Errors()[0]
	message, _, _ := strings.Cut(strings.TrimPrefix(first.Message, "Syntax error: "), " expecting ")
	if before, after, mismatch := strings.Cut(message, "' applied to '"); mismatch {
		operator := strings.Trim(before[strings.LastIndex(before, "'")+1:], "_@")
		message = strings.ReplaceAll(operator, "_", " ") + " cannot be used on " + strings.TrimSuffix(after, "'")
	}
	c.Fault(at, "is not a sound expression, at character %d: %s", first.Location.Column()+1, message)
	return true
}

// shortWords tells the estimate of cost that no variable holds a long text.
type shortWords struct{}

func (shortWords) EstimateSize(cost.AstNode) *cost.SizeEstimate {
	return new(cost.RangedSizeEstimate(0, maxLength))
}

func (shortWords) EstimateCallCost(string, string, *cost.AstNode, []cost.AstNode) *cost.CallEstimate {
	return nil
}

// findNames looks up each name in an expression, so that a slip gets a hint of our own.
func (c *compiler) findNames(at string, e *expression, node ast.Expr) {
	if name, isName := containers.ToQualifiedName(node); isName {
		// A faulty name is kept as nil, so that it is reported once however often it is used.
		if _, met := e.variables[name]; !met {
			e.variables[name] = c.variable(at, e, name)
		}
		return
	}
	switch node.Kind() {
	case ast.LiteralKind:
	case ast.ListKind:
		for _, item := range node.AsList().Elements() {
			c.findNames(at, e, item)
		}
	case ast.CallKind:
		call := node.AsCall()
		if _, isOperator := operators.FindReverse(call.FunctionName()); !isOperator {
			c.Name(at, "function", call.FunctionName(), []string{"min", "max"})
		}
		for _, arg := range call.Args() {
			c.findNames(at, e, arg)
		}
		if args := call.Args(); slices.Contains([]string{operators.Equals, operators.NotEquals, operators.In}, call.FunctionName()) {
			c.checkWords(at, e, args[0], args[1])
			c.checkWords(at, e, args[1], args[0])
		}
	default:
		c.Fault(at, "may only have names, numbers, words in quotes, lists, operators, min and max")
	}
}

// checkWords refuses to compare a variable with a word that it can never be.
func (c *compiler) checkWords(at string, e *expression, subject, other ast.Expr) {
	name, _ := containers.ToQualifiedName(subject)
	v, words := e.variables[name], []ast.Expr{other}
	if other.Kind() == ast.ListKind {
		words = other.AsList().Elements()
	}
	for _, node := range words {
		if word, ok := node.AsLiteral().(types.String); ok && v != nil && v.values != nil && word != "" && !slices.Contains(v.values, string(word)) {
			c.Fault(at, "%s", input.Unknown("value of "+name, string(word), v.values))
		}
	}
}
