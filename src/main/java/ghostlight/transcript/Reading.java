package ghostlight.transcript;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.store.StoreFiles;
import ghostlight.text.LineReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One file being read: finds its format from its rows, hands them on, and keeps note of what was wrong. */
final class Reading {
    private static final int ROWS_TO_RECOGNISE = 200;
    private static final int MAX_WARNINGS = 10;
    private static final int ROWS_PER_REPORT = 500;

    private final Path path;
    private final String file;
    private final Progress progress;
    private final Dialogues dialogues;
    private final List<Format> formats;
    private final List<Message> warnings = new ArrayList<>();
    private @Nullable Format format;
    private @Nullable Message firstObstacle;
    private long rows;
    private long unlistedWarnings;

    Reading(Path path, Budget budget, Progress progress) {
        this.path = path;
        this.file = path.toString();
        this.progress = progress;
        this.dialogues =
                new Dialogues(file, StoreFiles.name(path).replaceFirst("(?i)\\.(?:jsonl?|ndjson)\\b.*", ""), budget);
        PlainFormat plain = new PlainFormat(dialogues, this::warn);
        this.formats = List.of(
                new OpenClawFormat(dialogues),
                new CodexFormat(dialogues),
                new ClaudeCodeFormat(dialogues),
                new ChatGptFormat(dialogues),
                new MessageListFormat(dialogues, plain),
                plain);
    }

    void row(JsonNode row, int line) {
        if (format == null) {
            format = formats.stream()
                    .filter(known -> known.recognises(row))
                    .findFirst()
                    .orElse(null);
        }
        if (format != null) {
            format.read(row, line);
            dialogues.keepWithinBudget();
        }
        count(Message.of("transcript.unrecognised", file, line));
    }

    /** The rows that follow belong to this conversation, unless they name another. */
    void enter(String conversation) {
        dialogues.enter(conversation);
    }

    /** The rows that follow are another list of messages, with no name of its own. */
    void enterList(int number) {
        dialogues.enter(dialogues.unnamed() + "#" + number);
    }

    /** @param unfinished the line has no end, so its host may still be writing it */
    void notJson(int line, boolean unfinished) {
        if (!unfinished) {
            warn(Message.of("transcript.skippedLine", file, line));
        }
        count(Message.of("transcript.notJson", file, line));
    }

    void brokenOff(int line) {
        warn(Message.of("transcript.brokenOff", file, line));
        count(Message.of("transcript.notJson", file, line));
    }

    void tooLong(int line) {
        Message tooLong = Message.of("transcript.tooLong", file, line, LineReader.LIMIT);
        warn(tooLong);
        count(tooLong);
    }

    void warn(Message warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        } else {
            unlistedWarnings++;
        }
    }

    NoTranscriptException notText() {
        return new NoTranscriptException(Message.of("transcript.notText", file));
    }

    private void count(Message obstacle) {
        if (rows++ % ROWS_PER_REPORT == 0) {
            progress.report(Message.of("transcript.reading", StoreFiles.name(path)), -1);
        }
        if (firstObstacle == null) {
            firstObstacle = obstacle;
        }
        if (format == null && rows >= ROWS_TO_RECOGNISE) {
            throw new NoTranscriptException(firstObstacle);
        }
    }

    FileRead result() {
        if (format == null && firstObstacle != null) {
            throw new NoTranscriptException(firstObstacle);
        }
        if (rows == 0) {
            warnings.add(Message.of("transcript.empty", file));
        }
        if (unlistedWarnings > 0) {
            warnings.add(Message.of("transcript.moreWarnings", file, unlistedWarnings));
        }
        return new FileRead(dialogues.conversations(), warnings, dialogues.turnsLetGo());
    }
}
