package tbp

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"fakebot": func() { fakeBot(os.Args[1], os.Args[2:]) }})
}

// fakeBot is a program with one quirk or fault. Like the well-known bots, it
// crashes on a start that lacks anything.
func fakeBot(quirk string, args []string) {
	switch quirk {
	case "mute":
		time.Sleep(time.Minute)
	case "parent":
		startChild(args[0])
	}
	fmt.Println(`{"type":"info","name":"fake","features":null}`)
	asked := 0
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch what, _ := typeOf(lines.Bytes()); {
		case what == rulesType && quirk == "refuse":
			fmt.Println(`{"type":"error","reason":"unsupported_rules"}`)
		case what == rulesType:
			fmt.Println(`{"type":"ready"}`)
		case what == startType:
			text := lines.Text()
			if strings.Count(text, "],[") != 39 || !strings.Contains(text, `"combo":0,"back_to_back":false`) || !strings.Contains(text, "bag_state") {
				panic("the start is not whole")
			}
		case what == suggestType:
			asked++
			fakeAnswer(quirk, asked)
		case what == quitType && quirk != "parent":
			return
		}
	}
}

func fakeAnswer(quirk string, asked int) {
	switch quirk {
	case "crash beside a child":
		child := exec.Command("fakebot", "mute")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if err := child.Start(); err != nil {
			panic(err)
		}
		fallthrough
	case "crash":
		fmt.Fprintln(os.Stderr, "thinking\nout of cheese")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "flood", "endless line":
		end := map[string]string{"flood": "\n"}[quirk]
		for {
			fmt.Print(strings.Repeat("spam ", 1000), end)
		}
	case "garbled":
		fmt.Println(`{"type":"suggestion","moves":"left"}`)
	case "illegal":
		fmt.Print(strings.Replace(flatT, `"y":0`, `"y":9`, 1))
	case "resign":
		fmt.Print(noMoves)
	case "early":
		fmt.Print(map[bool]string{true: noMoves, false: flatT}[asked < 3])
	case "counting":
		fmt.Print(strings.Replace(flatT, `"x":4`, `"x":`+strconv.Itoa(asked), 1))
	default:
		fmt.Print("debug text\n\n"+`{"type":"gossip","moves":1}`+"\n", flatT)
	}
}

// startChild leaves a process running, and writes its number and ours to a file.
func startChild(file string) {
	child := exec.Command("fakebot", "mute")
	if err := child.Start(); err != nil {
		panic(err)
	}
	if err := os.WriteFile(file, fmt.Appendln(nil, os.Getpid(), child.Process.Pid), 0o600); err != nil {
		panic(err)
	}
}
