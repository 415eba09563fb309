function value = sealed(cipher)
    % SEALED A cipher value as users hold it. resolve gives CIPHER back.
    %   At the prompt Octave prints three levels of a struct, so the fields of CIPHER lie on the fourth.

    value = struct('label', cipher.label, 'kind', cipher.kind);
    value.internal.sealed.description = cipher;
end
