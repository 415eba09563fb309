function value = callBack(action, numbers, data, varargin)
    % CALLBACK The VALUE of an ACTION in _callbacks.py, which describes the messages.
    %   ACTION is one letter, NUMBERS is a row of two doubles, and DATA is an array. Further inputs are any values.
    %   Without inputs, VALUE has the wall-clock and processor seconds that all callbacks have taken so far.

    persistent spent
    if isempty(spent)
        spent = [0, 0];
    end
    if nargin == 0
        value = spent;
        return
    end
    started = tic();
    cpuStart = cputime();
    head = [numbers, floor(2^32 * rand()), size(data)];
    % An analysis makes thousands of calls on bytes, and the general form would take most of their time.
    if nargin == 3 && isa(data, 'uint8')
        answer = exchange([uint8(['!', action, 'r']), numel(head), typecast(head, 'uint8'), data(:)']);
    else
        content = packValue([{data}, varargin]);
        answer = exchange([uint8(['!', action, 'v']), numel(head), typecast(head, 'uint8'), content]);
    end
    if isempty(answer)
        % Python has gone, or has sent an interrupt, which arrives here. The toolbox would catch an error.
        pause(1);
        exit(1);
    elseif answer(1) == 'r'
        last = 2 + 8 * double(answer(2));
        value = reshape(answer(last + 1:end), typecast(answer(3:last), 'double'));
    else
        reply = unpackValue(answer, 1);
        if isfield(reply, 'message')
            error(reply);
        end
        value = reply.value;
    end
    spent = spent + [toc(started), cputime() - cpuStart];
end
