interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://gmail.invalid/token
  response:
    body:
      string: '{"expires_in": 3599, "token_type": "Bearer", "access_token": "scrubbed",
        "scope": "https://www.googleapis.com/auth/gmail.modify"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/profile?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8beaa492-02c0-4460-bc29-bd49b085a6f9
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"emailAddress\":
        \"robin@example.org\", \"historyId\": \"1021\", \"messagesTotal\": 3}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-8beaa492-02c0-4460-bc29-bd49b085a6f9
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e64df874-ebcd-4065-bee8-3fe352ea25d9
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e64df874-ebcd-4065-bee8-3fe352ea25d9 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e64df874-ebcd-4065-bee8-3fe352ea25d9 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e64df874-ebcd-4065-bee8-3fe352ea25d9
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json

      GET /gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e22fe19d-7f93-449c-902a-02250ae52957
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\",
        \"UNREAD\"], \"historyId\": \"1013\", \"internalDate\": \"1772539200000\",
        \"sizeEstimate\": 274, \"payload\": {\"mimeType\": \"text/plain\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Bo <bo@example.net>\"}, {\"name\": \"To\",
        \"value\": \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Plan\"}, {\"name\": \"Message-Id\", \"value\": \"<re@x.test>\"}, {\"name\":
        \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<plan@x.test>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e22fe19d-7f93-449c-902a-02250ae52957 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\",
        \"labelIds\": [\"INBOX\", \"UNREAD\"], \"historyId\": \"1021\", \"internalDate\":
        \"1772625600000\", \"sizeEstimate\": 241, \"payload\": {\"mimeType\": \"text/plain\",
        \"headers\": [{\"name\": \"From\", \"value\": \"Ana <ana@example.com>\"},
        {\"name\": \"To\", \"value\": \"robin@example.org\"}, {\"name\": \"Subject\",
        \"value\": \"Lunch\"}, {\"name\": \"Message-Id\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e22fe19d-7f93-449c-902a-02250ae52957
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c4ee5b5a-1b21-4a60-9f6d-f323e320fdd3
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c4ee5b5a-1b21-4a60-9f6d-f323e320fdd3 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-a23183ad-3df4-4243-9b18-df34623d20f9
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a23183ad-3df4-4243-9b18-df34623d20f9 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-a23183ad-3df4-4243-9b18-df34623d20f9
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a23183ad-3df4-4243-9b18-df34623d20f9 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-a23183ad-3df4-4243-9b18-df34623d20f9
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a23183ad-3df4-4243-9b18-df34623d20f9 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-a23183ad-3df4-4243-9b18-df34623d20f9
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b3454ae4-bfa9-4b59-b898-3a9f6addc57c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b3454ae4-bfa9-4b59-b898-3a9f6addc57c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0e6783b3-1ffa-4ff3-b488-927614e92e9e
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-650205d9-df87-4dae-acf5-7cacf39f09e2
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-650205d9-df87-4dae-acf5-7cacf39f09e2 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-66d03420-879c-4239-92c6-b012d2d2ce05
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-66d03420-879c-4239-92c6-b012d2d2ce05 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-66d03420-879c-4239-92c6-b012d2d2ce05
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-66d03420-879c-4239-92c6-b012d2d2ce05 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-66d03420-879c-4239-92c6-b012d2d2ce05
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-66d03420-879c-4239-92c6-b012d2d2ce05 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-66d03420-879c-4239-92c6-b012d2d2ce05
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9c1d3f4e-cde1-4c8b-80e7-7b93170d09e5
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9c1d3f4e-cde1-4c8b-80e7-7b93170d09e5 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e8d698a9-9e12-4cf0-99e5-6fc0a43ae56f
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8f7eceea-514a-48d9-86c0-4785159c1f32
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8f7eceea-514a-48d9-86c0-4785159c1f32 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ad6f4b00-e329-43bf-b533-758de05b7671
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ad6f4b00-e329-43bf-b533-758de05b7671 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ad6f4b00-e329-43bf-b533-758de05b7671
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ad6f4b00-e329-43bf-b533-758de05b7671 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ad6f4b00-e329-43bf-b533-758de05b7671
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ad6f4b00-e329-43bf-b533-758de05b7671 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ad6f4b00-e329-43bf-b533-758de05b7671
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e68949fe-b8e5-41b2-be58-d1cc6a6d0b16
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e68949fe-b8e5-41b2-be58-d1cc6a6d0b16 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e68949fe-b8e5-41b2-be58-d1cc6a6d0b16 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e68949fe-b8e5-41b2-be58-d1cc6a6d0b16
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-4f57387e-0ebd-47a2-b512-c2e642d1747f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\"],
        \"historyId\": \"1005\", \"internalDate\": \"1772452800000\", \"sizeEstimate\":
        619, \"payload\": {\"mimeType\": \"multipart/mixed\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ana <ana@example.com>\"}, {\"name\": \"To\", \"value\":
        \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Plan\"}, {\"name\":
        \"Message-Id\", \"value\": \"<plan@x.test>\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"Content-Type\", \"value\":
        \"multipart/mixed; boundary=\\\"===============3774221085372393492==\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-4f57387e-0ebd-47a2-b512-c2e642d1747f
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-a7d1240f-4467-44b3-ba6c-3900f24390b3
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-a7d1240f-4467-44b3-ba6c-3900f24390b3 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=%22harbour%22+from%3A%22ana%22&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-7b53ae06-b7f0-49ec-9979-a6746f1bc12e
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-7b53ae06-b7f0-49ec-9979-a6746f1bc12e
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-7b53ae06-b7f0-49ec-9979-a6746f1bc12e + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-7b53ae06-b7f0-49ec-9979-a6746f1bc12e
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6de0eab9-1228-4bf9-9e46-c614c225777f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6de0eab9-1228-4bf9-9e46-c614c225777f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "threadId": "18f091b72267b6ee", "labelIds":
        ["INBOX"], "historyId": "1005", "internalDate": "1772452800000", "sizeEstimate":
        619, "raw": "RnJvbTogQW5hIDxhbmFAZXhhbXBsZS5jb20-DQpUbzogcm9iaW5AZXhhbXBsZS5vcmcNClN1YmplY3Q6IFBsYW4NCk1lc3NhZ2UtSWQ6IDxwbGFuQHgudGVzdD4NCkRhdGU6IFN1biwgMDEgTWFyIDIwMjYgMTI6MDA6MDAgKzAwMDANCk1JTUUtVmVyc2lvbjogMS4wDQpDb250ZW50LVR5cGU6IG11bHRpcGFydC9taXhlZDsgYm91bmRhcnk9Ij09PT09PT09PT09PT09PTM3NzQyMjEwODUzNzIzOTM0OTI9PSINCg0KLS09PT09PT09PT09PT09PT0zNzc0MjIxMDg1MzcyMzkzNDkyPT0NCkNvbnRlbnQtVHlwZTogdGV4dC9wbGFpbjsgY2hhcnNldD0idXRmLTgiDQpDb250ZW50LVRyYW5zZmVyLUVuY29kaW5nOiA3Yml0DQoNClRoZSBoYXJib3VyIHBsYW4gaXMgYXR0YWNoZWQuDQoNCi0tPT09PT09PT09PT09PT09Mzc3NDIyMTA4NTM3MjM5MzQ5Mj09DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW4NCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IGJhc2U2NA0KQ29udGVudC1EaXNwb3NpdGlvbjogYXR0YWNobWVudDsgZmlsZW5hbWU9InBsYW4udHh0Ig0KTUlNRS1WZXJzaW9uOiAxLjANCg0KUkdsbklHaGxjbVV1DQoNCi0tPT09PT09PT09PT09PT09Mzc3NDIyMTA4NTM3MjM5MzQ5Mj09LS0NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8dc975de-fe9a-4e39-8613-2bacaadd8c10
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8dc975de-fe9a-4e39-8613-2bacaadd8c10 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-638d9bd4-44a5-4ddb-a8a5-f40a6a2329da
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-638d9bd4-44a5-4ddb-a8a5-f40a6a2329da + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6c062661-227e-4764-910c-7fb88d5d1d1d
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6c062661-227e-4764-910c-7fb88d5d1d1d + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=subject%3A%22re+plan%22&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-53cda1c4-473c-4471-9799-a0c845c5dc71
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-53cda1c4-473c-4471-9799-a0c845c5dc71 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-53cda1c4-473c-4471-9799-a0c845c5dc71 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-53cda1c4-473c-4471-9799-a0c845c5dc71
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "messages": [{"id": "18f091b72267b6ee",
        "threadId": "18f091b72267b6ee", "labelIds": ["INBOX"], "historyId": "1005",
        "internalDate": "1772452800000", "sizeEstimate": 619, "payload": {"mimeType":
        "multipart/mixed", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Plan"}, {"name": "Message-Id", "value": "<plan@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "multipart/mixed; boundary=\"===============3774221085372393492==\""}]}},
        {"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds": ["INBOX",
        "UNREAD"], "historyId": "1013", "internalDate": "1772539200000", "sizeEstimate":
        274, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "Bo <bo@example.net>"}, {"name": "To", "value": "robin@example.org"}, {"name":
        "Subject", "value": "Re: Plan"}, {"name": "Message-Id", "value": "<re@x.test>"},
        {"name": "Date", "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "In-Reply-To",
        "value": "<plan@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=\"utf-8\""}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-305a4923-5082-4f49-b072-400a6f51d774
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-305a4923-5082-4f49-b072-400a6f51d774 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=subject%3A%22plan%22&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-343be7a7-b939-4431-9706-6eddf8532eb3
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-343be7a7-b939-4431-9706-6eddf8532eb3 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-343be7a7-b939-4431-9706-6eddf8532eb3 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-343be7a7-b939-4431-9706-6eddf8532eb3
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&metadataHeaders=X-MS-TNEF-Correlator&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "messages": [{"id": "18f091b72267b6ee",
        "threadId": "18f091b72267b6ee", "labelIds": ["INBOX"], "historyId": "1005",
        "internalDate": "1772452800000", "sizeEstimate": 619, "payload": {"mimeType":
        "multipart/mixed", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Plan"}, {"name": "Message-Id", "value": "<plan@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "multipart/mixed; boundary=\"===============3774221085372393492==\""}]}},
        {"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds": ["INBOX",
        "UNREAD"], "historyId": "1013", "internalDate": "1772539200000", "sizeEstimate":
        274, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "Bo <bo@example.net>"}, {"name": "To", "value": "robin@example.org"}, {"name":
        "Subject", "value": "Re: Plan"}, {"name": "Message-Id", "value": "<re@x.test>"},
        {"name": "Date", "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "In-Reply-To",
        "value": "<plan@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=\"utf-8\""}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-44bd824f-c6bb-4994-a79b-16fe984c337e
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-44bd824f-c6bb-4994-a79b-16fe984c337e + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds":
        ["INBOX", "UNREAD"], "historyId": "1013", "internalDate": "1772539200000",
        "sizeEstimate": 274, "raw": "RnJvbTogQm8gPGJvQGV4YW1wbGUubmV0Pg0KVG86IHJvYmluQGV4YW1wbGUub3JnDQpTdWJqZWN0OiBSZTogUGxhbg0KTWVzc2FnZS1JZDogPHJlQHgudGVzdD4NCkRhdGU6IFN1biwgMDEgTWFyIDIwMjYgMTI6MDA6MDAgKzAwMDANCkluLVJlcGx5LVRvOiA8cGxhbkB4LnRlc3Q-DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW47IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogN2JpdA0KTUlNRS1WZXJzaW9uOiAxLjANCg0KV2hpY2ggaGFyYm91cj8NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-1128ad85-2882-46d9-bce9-5a9d9a82292f
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-1128ad85-2882-46d9-bce9-5a9d9a82292f + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-480e4480-84bc-40b7-b58a-b32f0e2f0dbd
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-480e4480-84bc-40b7-b58a-b32f0e2f0dbd + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-3f5ef2d9-66a2-4d10-a7ca-2a7dbedfe2e4
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-3f5ef2d9-66a2-4d10-a7ca-2a7dbedfe2e4 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-e39f50ee-1017-40c5-8a95-366a2bcf98e5
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-e39f50ee-1017-40c5-8a95-366a2bcf98e5
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-e39f50ee-1017-40c5-8a95-366a2bcf98e5 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5cb1c0ea-04f8-491e-94c0-cf6742d4f2fc
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-5cb1c0ea-04f8-491e-94c0-cf6742d4f2fc + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f5d42ace-d695-4a1c-985a-2c726b14a1b4
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-f5d42ace-d695-4a1c-985a-2c726b14a1b4
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-f5d42ace-d695-4a1c-985a-2c726b14a1b4 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
