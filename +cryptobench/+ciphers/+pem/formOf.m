function [form, parts, tags] = formOf(bytes)
    % FORMOF Which structure of a key file a uint8 row of DER has. FORM is empty for other bytes.
    %   Each form is one sequence, and the TAGS of its first PARTS tell which. Both are as from fromDer.

    tag = cryptobench.ciphers.pem.constants();
    form = '';
    tags = [];
    parts = {};
    [outer, content] = cryptobench.ciphers.pem.fromDer(bytes, 1);
    if isequal(outer, tag.sequence)
        [tags, parts] = cryptobench.ciphers.pem.fromDer(content{1}, 10);
    end
    % The name, the tags, and how many optional parts may follow them.
    forms = {'bare public', [tag.integer, tag.integer], 0
             'bare private', repmat(tag.integer, 1, 9), 1
             'curve private', [tag.integer, tag.bytes], 2
             'public', [tag.sequence, tag.bits], 0
             'private', [tag.integer, tag.sequence, tag.bytes], 2
             'encrypted', [tag.sequence, tag.bytes], 0
             'certificate', [tag.sequence, tag.sequence, tag.bits], 0
             'bundle', [tag.integer, tag.sequence, tag.sequence], 0};
    for row = forms'
        [name, start, optional] = row{:};
        if any(numel(tags) - numel(start) == 0:optional) && isequal(tags(1:numel(start)), start)
            form = name;
        end
    end
end
