package ghostlight.store.markdown;

import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.nio.charset.StandardCharsets;

/** How much of a file a host puts in its prompt. */
interface LoadLimit {
    /** The part of the text that is left out; empty if all of it loads. */
    Span cut(Lines lines);

    Message rule();

    /** OpenClaw keeps a long file's start and end. */
    record HeadAndTail(int budget, double head, double tail) implements LoadLimit {
        /** The note that the host puts in place of what it cuts. */
        private static final int NOTE_LENGTH = 110;

        @Override
        public Span cut(Lines lines) {
            int length = lines.text().stripTrailing().length();
            int room = Math.max(0, budget - NOTE_LENGTH);
            return length <= budget ? new Span(0, 0) : new Span((int) (room * head), length - (int) (room * tail));
        }

        @Override
        public Message rule() {
            return Message.of("store.limit.openclaw", budget);
        }
    }

    /** Claude Code keeps the start of its index. Comment lines do not count. */
    record FirstLines(int maxLines, int maxBytes) implements LoadLimit {
        @Override
        public Span cut(Lines lines) {
            int counted = 0;
            int bytes = 0;
            for (int line = 1; line <= lines.count(); line++) {
                String text = lines.line(line);
                if (text.isBlank() || !Annotations.isOnlyComments(text.strip())) {
                    bytes += text.getBytes(StandardCharsets.UTF_8).length + 1;
                    if (++counted > maxLines || bytes > maxBytes) {
                        return lines.trim(lines.start(line), lines.text().length());
                    }
                }
            }
            return new Span(0, 0);
        }

        @Override
        public Message rule() {
            return Message.of("store.limit.claudeCode", maxLines, maxBytes / 1000);
        }
    }

    /** The host loads the whole file. */
    record Whole() implements LoadLimit {
        @Override
        public Span cut(Lines lines) {
            return new Span(0, 0);
        }

        @Override
        public Message rule() {
            return Message.of("store.limit.none");
        }
    }
}
