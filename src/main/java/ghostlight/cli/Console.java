package ghostlight.cli;

import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** The standard streams. They are UTF-8 whatever the system's locale, which would print Chinese as question marks. */
public record Console(PrintWriter out, PrintWriter err) {
    private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    public static Console system() {
        return new Console(utf8(System.out), utf8(System.err));
    }

    /** Prints a result. A memory's escape sequences must not reach the terminal. */
    public void say(String text) {
        out.println(harmless(text));
    }

    public void say(Message message) {
        say(Messages.text(message));
    }

    /** Results are flushed first, so that a terminal shows both streams in their order. */
    public void warn(String text) {
        out.flush();
        err.println(harmless(text));
        err.flush();
    }

    public void warn(Message message) {
        warn(Messages.text(message));
    }

    private static String harmless(String text) {
        return CONTROL_CHARACTERS.matcher(text.replace("\r\n", "\n")).replaceAll("\uFFFD");
    }

    private static PrintWriter utf8(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
    }
}
