package ghostlight.cli.lab;

import ghostlight.cli.Console;
import ghostlight.i18n.Messages;
import ghostlight.lab.Chart;
import ghostlight.lab.Charts;
import ghostlight.lab.Replay;
import ghostlight.lab.ReplayedQuery;
import ghostlight.lab.Run;
import ghostlight.model.Excerpts;
import ghostlight.model.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run as text for a terminal. */
final class RunText {
    private static final int LONGEST_ANSWER = 160;
    private static final Pattern WIDE = Pattern.compile("[\\u2E80-\\uFFEF]");

    private RunText() {}

    static void print(Run run, Console console) {
        console.say(Message.of("lab.listed", run.id(), run.title(), run.state()));
        run.remarks().forEach(console::say);
        for (int sample = 0; sample < run.experiment().queries().size(); sample++) {
            printReplay(run, sample, console);
        }
        for (Chart chart : Charts.of(run)) {
            console.say("\n" + Messages.text(chart.title()));
            List<List<Message>> table = new ArrayList<>();
            table.add(cells(
                    Message.of("lab.column.condition"),
                    Message.of("lab.class.right"),
                    chart.hasMistakes() ? chart.staleName() : null,
                    chart.headings()));
            chart.rows()
                    .forEach(row -> table.add(cells(
                            row.label(),
                            row.right().interval().asPercent(),
                            row.mistakes() == null
                                    ? null
                                    : row.mistakes().stale().interval().asPercent(),
                            chart.cellsOf(row))));
            printAligned(table, console);
        }
    }

    private static void printReplay(Run run, int sample, Console console) {
        ReplayedQuery query = run.experiment().queries().get(sample);
        console.say("\n" + query.conversation() + ":" + query.turn() + "  "
                + Excerpts.shorten(query.question(), LONGEST_ANSWER));
        console.say("  " + Messages.text(run.expectedFor(sample)));
        if (query.reconstructed()) {
            console.say("  " + Messages.text("lab.reconstructed"));
        }
        printAligned(
                Replay.CONTEXTS.stream()
                        .flatMap(context -> run.answerTo(sample, context).stream())
                        .map(one -> List.of(
                                query.labelOf(one.trial().condition()),
                                one.verdict(),
                                Message.of(
                                        "lab.quoted",
                                        Excerpts.shorten(one.response().text(), LONGEST_ANSWER))))
                        .toList(),
                console);
    }

    private static List<Message> cells(Message label, Message right, @Nullable Message stale, List<Message> rest) {
        return Stream.of(Stream.of(label, right), Stream.ofNullable(stale), rest.stream())
                .flatMap(cells -> cells)
                .toList();
    }

    private static void printAligned(List<List<Message>> table, Console console) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(Messages::text).toList())
                .toList();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                int room = widest(rows, column) - widthOf(row.get(column));
                line.append("  ").append(row.get(column)).append(" ".repeat(room));
            }
            console.say(line.toString().stripTrailing());
        }
    }

    private static int widest(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> widthOf(row.get(column))).max().orElse(0);
    }

    private static int widthOf(String text) {
        return text.length() + (int) WIDE.matcher(text).results().count();
    }
}
