package ghostlight.writeback.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** Who may use a file, on Unix and on Windows. */
final class FileAttributes {
    private FileAttributes() {}

    static boolean posix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    static void copy(Path from, Path to) throws IOException {
        if (posix(from)) {
            // The mode comes last, as a change of owner can clear some of its bits.
            copyIfDifferent(from, to, "unix:uid");
            copyIfDifferent(from, to, "unix:gid");
            SystemCalls.copyExtendedAttributes(from, to);
            copyIfDifferent(from, to, "unix:mode");
        } else if (Files.getFileStore(from).supportsFileAttributeView(AclFileAttributeView.class)) {
            copyIfDifferent(from, to, "acl:acl");
            copyIfDifferent(from, to, "acl:owner");
        }
    }

    static void copyOwnerIfAllowed(Path from, Path to) throws IOException {
        // Only root can give a file away.
        if (posix(to) && Files.getAttribute(to, "unix:uid").equals(0)) {
            copyIfDifferent(from, to, "unix:uid");
            copyIfDifferent(from, to, "unix:gid");
        }
    }

    static void closeToOthers(Path folder) throws IOException {
        if (posix(folder)) {
            if (!PosixFilePermissions.toString(Files.getPosixFilePermissions(folder))
                    .endsWith("------")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
        } else if (Files.getFileStore(folder).supportsFileAttributeView(AclFileAttributeView.class)) {
            AclEntry ownerOnly = AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(Files.getOwner(folder))
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                    .build();
            Files.setAttribute(folder, "acl:acl", List.of(ownerOnly));
        }
    }

    private static void copyIfDifferent(Path from, Path to, String attribute) throws IOException {
        Object value = Files.getAttribute(from, attribute);
        if (!value.equals(Files.getAttribute(to, attribute))) {
            Files.setAttribute(to, attribute, value);
        }
    }
}
