package ghostlight.review;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Has an endpoint read packets. Each answer is kept as it comes, so a run that stops loses nothing. */
public final class EndpointReading {
    /** {@code unread} counts the packets, or parts of them, that are still to be read. */
    public record Result(Checked checked, int unread) {}

    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private final Review review;
    private final ChatClient client;
    private final Progress progress;
    private final Deque<Packet> queue = new ArrayDeque<>();
    private Checked checked = Checked.NOTHING;
    private Budget fitting = new Budget(Budget.MOST);
    private int finished;
    private int unread;
    private int failuresInARow;

    private EndpointReading(Review review, ChatClient client, Progress progress) {
        this.review = review;
        this.client = client;
        this.progress = progress;
    }

    public static Result run(Review review, List<Packet> packets, ChatClient client, Progress progress) {
        EndpointReading reading = new EndpointReading(review, client, progress);
        reading.queue.addAll(packets);
        while (!reading.queue.isEmpty() && reading.failuresInARow < MOST_FAILURES_IN_A_ROW) {
            reading.next();
        }
        if (!reading.queue.isEmpty()) {
            reading.note(Message.of("review.endpoint.gaveUp", MOST_FAILURES_IN_A_ROW));
        }
        return new Result(reading.checked, reading.unread + reading.queue.size());
    }

    private void next() {
        Packet packet = queue.removeFirst();
        if (packet.bytes() > fitting.bytes()) {
            List<Packet> parts = review.divide(packet, fitting, progress);
            for (int i = parts.size() - 1; i >= 0; i--) {
                queue.addFirst(parts.get(i));
            }
            return;
        }
        Completion completion = ask(packet);
        if (completion.kind() == Completion.Kind.WHOLE
                && Reply.partsOf(completion.text()).isEmpty()) {
            completion = ask(packet);
        }
        switch (completion.kind()) {
            case WHOLE -> finish(take(completion, packet));
            case CUT_OFF -> {
                // A model that rambles or loops would do no better on a smaller packet.
                Checked rescued = take(completion, packet);
                if (!rescued.packetsRead().isEmpty() || rescued.kept() == 0 || !tryAgainSmaller(packet)) {
                    finish(rescued);
                } else {
                    checked = checked.plus(new Checked(rescued.kept(), 0, List.of(), List.of()));
                }
            }
            case TOO_LARGE -> {
                if (!tryAgainSmaller(packet)) {
                    throw new GhostlightException(Message.of("review.endpoint.contextTooSmall", Budget.LEAST));
                }
            }
            case FAILED -> finish(Checked.note(Message.of("review.endpoint.failed", packet.id(), completion.text())));
        }
    }

    private Completion ask(Packet packet) {
        int total = finished + queue.size() + 1;
        Message stage = Message.of("review.endpoint.reading", finished + 1, total);
        return client.ask(packet.text(), () -> progress.report(stage, (double) finished / total));
    }

    private Checked take(Completion completion, Packet packet) {
        List<Reply.Part> parts = Reply.partsOf(completion.text());
        if (parts.isEmpty()) {
            return Checked.note(
                    completion.kind() == Completion.Kind.CUT_OFF
                            ? Message.of("review.endpoint.cutOff", packet.id())
                            : Message.of("review.endpoint.nonsense", packet.id()));
        }
        return review.take(parts.stream().map(part -> part.about(packet.id())).toList());
    }

    private boolean tryAgainSmaller(Packet packet) {
        Optional<Budget> smaller = Budget.below(packet);
        smaller.ifPresent(budget -> {
            fitting = budget;
            queue.addFirst(packet);
        });
        return smaller.isPresent();
    }

    private void finish(Checked result) {
        boolean read = !result.packetsRead().isEmpty();
        checked = checked.plus(result);
        finished++;
        unread += read ? 0 : 1;
        failuresInARow = read ? 0 : failuresInARow + 1;
        if (queue.isEmpty() && fitting.kilobytes() < Budget.MOST) {
            note(Message.of("review.endpoint.shrunk", fitting.kilobytes()));
        }
    }

    private void note(Message note) {
        checked = checked.plus(Checked.note(note));
    }
}
