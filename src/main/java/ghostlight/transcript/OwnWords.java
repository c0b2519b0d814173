package ghostlight.transcript;

import ghostlight.model.Recall;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A message in the user's role, parted into what the person wrote and the memory that the host injected. */
record OwnWords(String text, List<Recall> recalls) {
    private static final List<String> MEMORY_TAGS =
            List.of("relevant-memories", "relevant_memories", "active_memory_plugin");
    private static final List<String> HOST_TAGS = List.of(
            "system-reminder",
            "command-name",
            "command-message",
            "command-args",
            "local-command-stdout",
            "local-command-stderr",
            "local-command-caveat",
            "bash-input",
            "bash-stdout",
            "bash-stderr",
            "task-notification",
            "ide_selection",
            "ide_opened_file",
            "oai-mem-citation");
    private static final Pattern OPENING_TAG = Pattern.compile(
            "<(" + String.join("|", MEMORY_TAGS) + "|" + String.join("|", HOST_TAGS) + ")(?: [^<>]{0,200})?>");

    static OwnWords of(String message) {
        if (message.indexOf('<') < 0) {
            return new OwnWords(message.strip(), List.of());
        }
        StringBuilder own = new StringBuilder();
        List<Recall> recalls = new ArrayList<>();
        Matcher opening = OPENING_TAG.matcher(message);
        int from = 0;
        while (opening.find(from)) {
            String closing = "</" + opening.group(1) + ">";
            int end = message.indexOf(closing, opening.end());
            if (end < 0) {
                break;
            }
            own.append(message, from, opening.start());
            if (MEMORY_TAGS.contains(opening.group(1))) {
                recalls.add(new Recall(
                        null, null, message.substring(opening.end(), end).strip(), false));
            }
            from = end + closing.length();
        }
        return new OwnWords(
                own.append(message, from, message.length()).toString().strip(), recalls);
    }
}
