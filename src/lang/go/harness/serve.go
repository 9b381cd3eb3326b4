// Package harness answers cases with the learner's functions. It calls them by reflection, so it is
// compiled once, and takes whichever integer and node types they declare.
package harness

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const (
	solutionFile = "/etude/solution.go"
	framesShown  = 6
	stackSize    = 64 << 20
)

var mode = os.Getenv("ETUDE_MODE")

// Quiet says that prints are dropped.
var Quiet = mode != "explain" && mode != "debug"

var requests, replies = openChannel()

// Under a debugger the case is in a file, and replies are dropped.
func openChannel() (*os.File, *os.File) {
	if mode != "debug" {
		return os.NewFile(3, "cases"), os.NewFile(4, "replies")
	}
	cases, _ := os.Open("case.json")
	nowhere, _ := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	return cases, nowhere
}

// Function is a function of the learner's, with the types that the drill gives it.
type Function struct {
	code     reflect.Value
	name     string
	returns  string
	params   []string
	inPlace  []int
	isMethod bool
}

// Bind takes the drill's types by name. An empty `returns` means that no result is read.
func Bind(code any, name, returns string, params ...string) Function {
	f := Function{code: reflect.ValueOf(code), name: name, returns: returns}
	for index, param := range params {
		kind, inPlace := strings.CutPrefix(param, "inout ")
		f.params = append(f.params, kind)
		if inPlace {
			f.inPlace = append(f.inPlace, index)
		}
	}
	return f
}

// AsMethod says that the first parameter is a pointer to the receiver.
func (f Function) AsMethod() Function {
	f.isMethod = true
	return f
}

// Serve never returns. Without a constructor, an instance is the zero value.
func Serve(kind string, constructor Function, functions ...Function) {
	s := server{kind: kind, constructor: constructor, functions: functions}
	if !s.fits() {
		sendFault("missing")
		os.Exit(0)
	}
	send([]byte("ready"))
	cases := bufio.NewReaderSize(requests, 1<<16)
	for {
		line, err := cases.ReadString('\n')
		if err != nil {
			os.Exit(0)
		}
		s.answer(line)
	}
}

// Print stands in for the built-in.
func Print(values []any) {
	if !Quiet {
		for _, value := range values {
			fmt.Print(value)
		}
	}
}

// Println stands in for the built-in.
func Println(values []any) {
	if !Quiet {
		fmt.Println(values...)
	}
}

func init() {
	debug.SetMaxStack(stackSize)
	reserveStack(nil)
	// A package is initialised before those that import it, so none of the learner's code has run.
	send([]byte("started"))
}

// reserveStack grows the stack to its limit in one step, by a frame that it never touches. Growing
// by doubling would copy every frame, and make deep recursion look slow.
//
//go:noinline
func reserveStack(never func([stackSize * 3 / 4]byte)) {
	if never != nil {
		never([stackSize * 3 / 4]byte{})
	}
}

type server struct {
	kind        string
	constructor Function
	functions   []Function
	in          decoder
	out         encoder
	cost        cost
}

func (s *server) fits() bool {
	if s.constructor.code.IsValid() {
		if !s.constructor.fits() || s.constructor.code.Type().NumOut() == 0 {
			return false
		}
		made := s.constructor.code.Type().Out(0)
		for _, f := range s.functions {
			if f.isMethod && made != f.receiver() && made != f.receiver().Elem() {
				return false
			}
		}
	}
	return !slices.ContainsFunc(s.functions, func(f Function) bool { return !f.fits() })
}

func (f *Function) fits() bool {
	if f.code.Kind() != reflect.Func || f.code.IsNil() {
		return false
	}
	code, taken := f.code.Type(), 0
	if f.isMethod {
		taken++
	}
	for _, kind := range f.params {
		if kind == "CycleIndex" || isSecret(kind) {
			continue
		}
		if taken == code.NumIn() || !holds(code.In(taken), kind) {
			return false
		}
		taken++
	}
	return taken == code.NumIn() && !code.IsVariadic() && (f.returns == "" || code.NumOut() == 1)
}

func (f *Function) receiver() reflect.Type {
	return f.code.Type().In(0)
}

func (s *server) answer(line string) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case fault:
			sendFault(problem...)
		default:
			what := fmt.Sprintf("panic: %.1000s\n", fmt.Sprint(problem))
			sendFault("exception", what+stackTrace())
		}
	}()
	s.cost = newCost()
	s.in = decoder{text: line, cost: &s.cost}
	s.out = encoder{bytes: append(s.out.bytes[:0], "answer "...), given: &s.in.nodes, cost: &s.cost}
	switch first := &s.functions[0]; s.kind {
	case "function":
		s.call(first, s.construct(first))
	case "class":
		s.runCalls()
	default:
		s.roundTrip(first, &s.functions[1])
	}
	send(s.cost.line())
	send(s.out.bytes)
}

func (s *server) runCalls() {
	var calls []string
	s.in.skip()
	for more := s.in.open(); more; more = s.in.next() {
		calls = append(calls, s.in.string())
	}
	s.in.skip()
	s.in.skip()
	instance := s.instance(&s.functions[0], s.arguments(&s.constructor, reflect.Value{}))
	s.out.add("[null")
	for _, name := range calls[1:] {
		index := 0
		for s.functions[index].name != name {
			index++
		}
		s.in.skip()
		s.out.add(",")
		s.call(&s.functions[index], instance)
	}
	s.out.add("]")
}

func (s *server) roundTrip(encode, decode *Function) {
	text := s.encoded(encode)
	if mode == "encode" {
		// As numbers, since it need not be UTF-8.
		s.out.value("int[]", reflect.ValueOf([]byte(text.String())))
		return
	}
	var args []reflect.Value
	if decode.isMethod {
		args = append(args, s.construct(decode))
	}
	args = append(args, text.Convert(decode.code.Type().In(len(args))))
	s.out.value(decode.returns, s.cost.call(decode.code, args)[0])
}

func (s *server) encoded(encode *Function) reflect.Value {
	if mode == "decode" {
		var bytes []byte
		s.in.open()
		s.in.value("int[]", reflect.ValueOf(&bytes).Elem())
		return reflect.ValueOf(string(bytes))
	}
	text := s.cost.call(encode.code, s.arguments(encode, s.construct(encode)))[0]
	if text.Kind() != reflect.String {
		panic(fault{"not-a-string", encode.name, text.Type().String()})
	}
	return text
}

// construct makes a receiver for a method whose constructor takes nothing.
func (s *server) construct(f *Function) reflect.Value {
	if !f.isMethod {
		return reflect.Value{}
	}
	return s.instance(f, nil)
}

func (s *server) instance(method *Function, args []reflect.Value) reflect.Value {
	instance := reflect.New(method.receiver().Elem())
	if s.constructor.code.IsValid() {
		made := s.cost.call(s.constructor.code, args)[0]
		if made.Type() == instance.Type() {
			return made
		}
		instance.Elem().Set(made)
	}
	return instance
}

// call reads one list of arguments, and writes the result and whatever was changed in place.
func (s *server) call(f *Function, receiver reflect.Value) {
	args := s.arguments(f, receiver)
	results := s.cost.call(f.code, args)
	var kinds []string
	var parts []reflect.Value
	if f.returns != "" {
		kinds, parts = []string{f.returns}, results[:1]
	}
	for _, index := range f.inPlace {
		kinds = append(kinds, f.params[index])
		parts = append(parts, args[len(args)-len(f.params)+index])
	}
	switch len(parts) {
	case 0:
		s.out.add("null")
	case 1:
		s.out.value(kinds[0], parts[0])
	default:
		s.out.list(len(parts), func(index int) { s.out.value(kinds[index], parts[index]) })
	}
}

func (s *server) arguments(f *Function, receiver reflect.Value) []reflect.Value {
	args := make([]reflect.Value, 0, len(f.params)+1)
	if f.isMethod {
		args = append(args, receiver)
	}
	s.in.open()
	for _, kind := range f.params {
		if kind == "CycleIndex" {
			s.in.closeCycle()
		} else if isSecret(kind) {
			secret = int(s.in.integer())
		} else {
			arg := reflect.New(f.code.Type().In(len(args))).Elem()
			s.in.value(kind, arg)
			args = append(args, arg)
		}
		s.in.next()
	}
	return args
}

// stackTrace lists the learner's innermost frames, with each run of equal ones shown once.
func stackTrace() string {
	if Quiet {
		return ""
	}
	source, _ := os.ReadFile(os.Getenv("ETUDE_SOURCE"))
	lines := strings.Split(string(source), "\n")
	counters := make([]uintptr, 100)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	var shown []string
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); frame.File == solutionFile && frame.Line <= len(lines) {
			name := strings.TrimPrefix(frame.Function, "main.")
			code := strings.TrimSpace(lines[frame.Line-1])
			const format = "  %s:%d, in %s\n    %.200s\n"
			shown = append(shown, fmt.Sprintf(format, os.Getenv("ETUDE_PATH"), frame.Line, name, code))
		}
	}
	shown = slices.Compact(shown)
	return strings.Join(shown[:min(len(shown), framesShown)], "")
}

func sendFault(kindAndDetails ...string) {
	out := encoder{bytes: []byte("fault ")}
	out.list(len(kindAndDetails), func(index int) { out.string(kindAndDetails[index]) })
	send(out.bytes)
}

func send(line []byte) {
	if _, err := replies.Write(append(line, '\n')); err != nil {
		// etude has gone.
		os.Exit(1)
	}
}
