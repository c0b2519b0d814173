package ghostlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    @Test
    void aWarningFollowsTheResultsThatCameBeforeIt() {
        StringWriter terminal = new StringWriter();
        Console console = new Console(new PrintWriter(new BufferedWriter(terminal)), new PrintWriter(terminal));

        console.say("result");
        console.warn("hint");

        assertThat(terminal.toString().lines()).containsExactly("result", "hint");
    }
}
