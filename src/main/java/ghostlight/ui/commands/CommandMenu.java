package ghostlight.ui.commands;

import ghostlight.ui.shared.Command;
import java.util.List;

/** A menu's commands, in groups that a line divides. */
public record CommandMenu(String name, List<List<Command>> groups) {
    public List<Command> commands() {
        return groups.stream().flatMap(List::stream).toList();
    }
}
