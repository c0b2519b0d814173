package ghostlight.review;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks the parts of a reply, and gathers what is to be kept. */
final class Intake {
    private final Checker checker;
    private final ReadingLog log;
    private final Map<String, Answer> answers = new LinkedHashMap<>();

    private final Map<String, String> dismissals = new HashMap<>();

    Intake(Checker checker, ReadingLog log) {
        this.checker = checker;
        this.log = log;
    }

    Checked take(Reply.Part part) {
        List<Message> notes = new ArrayList<>();
        int before = answers.size();
        int dropped = 0;
        for (JsonNode entry : part.entries()) {
            Checker.Verdict verdict = checker.check(entry);
            Answer answer = verdict.answer();
            if (answer != null && goesInACircle(answer)) {
                verdict = Checker.Verdict.dropped(
                        Message.of("review.dropped.circle", entry.path("memory").asText()));
            } else if (answer != null) {
                answers.put(answer.name(), answer);
            }
            dropped += verdict.answer() == null ? 1 : 0;
            Optional.ofNullable(verdict.note()).ifPresent(notes::add);
        }
        boolean mostlyWrong = dropped * 2 > part.entries().size();
        Optional<Message> unread = whyUnread(part, mostlyWrong);
        if (!mostlyWrong) {
            dismiss(part.dismissed()).ifPresent(notes::add);
        }
        unread.ifPresentOrElse(notes::add, () -> log.markRead(part.packet()));
        return new Checked(
                answers.size() - before, dropped, unread.isEmpty() ? List.of(part.packet()) : List.of(), notes);
    }

    Map<String, String> answers() {
        return answers.values().stream().collect(Collectors.toMap(Answer::name, KeptJson::write));
    }

    Map<String, String> dismissals() {
        return dismissals;
    }

    private Optional<Message> dismiss(List<String> labels) {
        List<Dismissal> checked = labels.stream()
                .flatMap(label -> checker.dismissal(label).stream())
                .toList();
        checked.forEach(dismissal -> dismissals.put(dismissal.name(), KeptJson.write(dismissal)));
        return checked.isEmpty() ? Optional.empty() : Optional.of(Message.of("review.note.dismissed", checked.size()));
    }

    private Optional<Message> whyUnread(Reply.Part part, boolean mostlyWrong) {
        if (!part.complete()) {
            return Optional.of(Message.of("review.unread.incomplete"));
        }
        if (mostlyWrong) {
            return Optional.of(Message.of("review.unread.mostlyWrong"));
        }
        return log.knows(part.packet()) ? Optional.empty() : Optional.of(Message.of("review.unread.unknownPacket"));
    }

    /** Each of two memories is said to be outdated by the very words that it outdates. */
    private boolean goesInACircle(Answer answer) {
        Answer.Change change = answer.change();
        return change != null
                && answers.values().stream()
                        .anyMatch(other -> other.memory().equals(change.evidence())
                                && other.change() != null
                                && other.change().evidence().equals(answer.memory())
                                && other.stale().overlaps(change.quote()));
    }
}
